import type { ReactNode } from "react";
import { Input } from "../shared/ui/fields";

export function CapFields({ calls, tokens }: { calls?: number | null; tokens?: number | null }): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Input
        label="Cap on calls"
        name="max_calls"
        type="number"
        min={1}
        defaultValue={calls ?? undefined}
        placeholder="No cap"
        hint="Retries count too."
      />
      <Input
        label="Cap on tokens"
        name="max_total_tokens"
        type="number"
        min={1}
        defaultValue={tokens ?? undefined}
        placeholder="No cap"
        hint="Calls in flight can go past it."
      />
    </div>
  );
}
