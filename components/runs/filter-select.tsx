import type { ReactNode } from "react";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { type ModeInfo, modeInfo } from "@/lib/core/scenarios/modes";
import { poolLabel } from "@/lib/core/snapshots/snapshot";
import { Select } from "../shared/ui/fields";

interface Props {
  name: string;
  label: string;
  value: string | undefined;
  /** The text of the first option, which leaves the filter out. Null where it cannot be left out. */
  all: string | null;
  options: [value: string, text: string][];
}

export function FilterSelect({ name, label, value = "", all, options }: Props): ReactNode {
  // A value from a link stays in force, and in view, even where it is not on offer.
  const unlisted = value !== "" && !options.some(([option]) => option === value);
  return (
    <Select name={name} label={label} defaultValue={value} className="sm:max-w-44">
      {all !== null && <option value="">{all}</option>}
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
      {unlisted && <option>{value}</option>}
    </Select>
  );
}

interface ScopeProps {
  filters: { pool?: string; mode?: string; tag?: string };
  choices: { pools: string[]; modes: ModeInfo[]; tags: string[] };
}

/** The filters that the lists of scenarios and of runs share. */
export function ScenarioSelects({
  filters: { pool, mode, tag },
  choices: { pools, modes, tags },
}: ScopeProps): ReactNode {
  return (
    <>
      <FilterSelect
        name="pool"
        label="Pool"
        value={pool === ALL_RUNS ? "" : pool}
        all="Any"
        options={pools.map((name) => [name, poolLabel(name)])}
      />
      <ModeSelect modes={modes} mode={mode} />
      {(tags.length > 0 || tag) && (
        <FilterSelect
          name="tag"
          label="Tag"
          value={tag}
          all="Any"
          options={tags.map((name) => [name, name])}
        />
      )}
    </>
  );
}

export function ModeSelect({ modes, mode }: { modes: ModeInfo[]; mode?: string }): ReactNode {
  if (modes.length === 0 && !mode) return null;
  return (
    <FilterSelect
      name="mode"
      label="Failure mode"
      value={mode}
      all="All modes"
      options={[...modes, modeInfo(null)].map(({ key, name }) => [key, name])}
    />
  );
}
