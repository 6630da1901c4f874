import type { ReactNode } from "react";
import { Select } from "@/components/shared/ui/fields";
import { poolLabel } from "@/lib/core/snapshots/snapshot";

/** The `pool` field of a form. With `none`, it can be left open. */
export function PoolSelect({
  pools,
  chosen,
  none,
}: {
  pools: string[];
  chosen?: string | null;
  none?: string;
}): ReactNode {
  return (
    <Select label="Pool" name="pool" defaultValue={chosen ?? undefined}>
      {none && <option value="">{none}</option>}
      {pools.map((name) => (
        <option key={name} value={name}>
          {poolLabel(name)}
        </option>
      ))}
    </Select>
  );
}
