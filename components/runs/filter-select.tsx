import type { ReactNode } from "react";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { MODES, modeName } from "@/lib/core/scenarios/modes";
import { Select } from "../shared/ui/fields";

interface Props {
  name: string;
  label: string;
  value: string | undefined;
  /** The text of the first option, which leaves the filter out. */
  all: string;
  options: [value: string, text: string][];
}

export function FilterSelect({ name, label, value = "", all, options }: Props): ReactNode {
  // A value from a link stays in force, and in view, even where it is not on offer.
  const unlisted = value !== "" && !options.some(([option]) => option === value);
  return (
    <Select name={name} label={label} defaultValue={value} className="sm:max-w-44">
      <option value="">{all}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
      {unlisted && <option>{value}</option>}
    </Select>
  );
}

export function PoolAndMode({
  pool,
  mode,
  pools,
}: {
  pool?: string;
  mode?: string;
  pools: string[];
}): ReactNode {
  return (
    <>
      <FilterSelect
        name="pool"
        label="Pool"
        value={pool === ALL_RUNS ? "" : pool}
        all="Any"
        options={pools.map((name) => [name, name])}
      />
      <FilterSelect
        name="mode"
        label="Failure mode"
        value={mode}
        all="All modes"
        options={MODES.map((key) => [key, modeName(key)])}
      />
    </>
  );
}
