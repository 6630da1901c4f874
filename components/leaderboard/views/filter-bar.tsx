import type { ReactNode } from "react";
import { Input, Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { ENGAGED_DEFINITIONS, ENGAGED_INFO } from "@/lib/core/leaderboard/metrics/definitions";
import {
  DEFAULT_RATE_SETTINGS,
  INTERVAL_INFO,
  INTERVAL_METHODS,
} from "@/lib/core/leaderboard/metrics/settings";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { defenseName, TRACK_NAMES } from "@/lib/core/runs/agent-names";
import { modeName, NO_MODE } from "@/lib/core/scenarios/modes";
import { describeScorer, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { formatCount } from "@/lib/core/shared/format";
import { asPool, poolLabel } from "@/lib/core/snapshots/snapshot";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { ChosenRows } from "./chosen-rows";

type FilterName = "pool" | "track" | "defense" | "mode" | "tag" | "scorer" | "engaged" | "interval";

interface Filter {
  name: FilterName;
  label: string;
  value: string | undefined;
  options: [value: string, text: string][];
}

interface Props {
  view: Pick<View, "scope" | "choices" | "filters" | "query" | "settings">;
  hide?: FilterName[];
  /** Query parameters of the page that a change of filter makes stale. */
  clears?: string[];
  /** More fields, of this page alone. */
  children?: ReactNode;
}

/** The filters that all views of results share. They live in the URL. */
export function FilterBar({ view, hide = [], clears = ["cursor", "page"], children }: Props): ReactNode {
  const hasModes = view.filters.mode !== undefined || view.choices.modes.some(({ key }) => key !== NO_MODE);
  const hasTags = view.filters.tag !== undefined || view.choices.tags.length > 0;
  const shown = filtersOf(view).filter(
    ({ name }) => !hide.includes(name) && (name !== "mode" || hasModes) && (name !== "tag" || hasTags),
  );
  return (
    <>
      <FilterForm
        clears={[...clears, "snapshot"]}
        className="max-sm:grid max-sm:grid-cols-2 sm:[&_select]:field-sizing-content"
      >
        {shown.map(({ name, label, value, options }) => (
          <Select key={name} name={name} label={label} defaultValue={value ?? ""} className="sm:max-w-64">
            {options.map(([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ))}
          </Select>
        ))}
        {view.settings.interval === "bootstrap" && !hide.includes("interval") && (
          <Input
            name="rng_seed"
            label="Random seed"
            type="number"
            min={0}
            defaultValue={view.settings.rngSeed}
            className="sm:w-24"
          />
        )}
        {children}
      </FilterForm>
      {view.filters.agent && <ChosenRows count={[view.filters.agent].flat().length} />}
      <SnapshotNotice snapshot={view.scope.snapshot} />
    </>
  );
}

/** The default of a setting has an empty value, so that it stays out of the URL, unless a snapshot has `frozen` another. */
function settingOptions<Value extends string>(
  values: readonly Value[],
  textOf: (value: Value) => string,
  preset: Value,
  frozen: Value = preset,
): Filter["options"] {
  return values.map((value) => [value === preset && value === frozen ? "" : value, textOf(value)]);
}

function each<Value extends string>(
  values: readonly Value[],
  textOf: (value: Value) => string,
): Filter["options"] {
  return values.map((value) => [value, textOf(value)]);
}

/** A value from a link stays in force, and in view, even where no run has it. */
function withChosen<Value extends string>(values: Value[], chosen: Value | undefined): Value[] {
  return chosen === undefined || values.includes(chosen) ? values : [...values, chosen];
}

function filtersOf({ scope, choices, filters, query }: Props["view"]): Filter[] {
  const frozen = scope.snapshot?.settings;
  // The best fit stays out of the URL, so that a change of track opens that track's own pool.
  const poolValue = (name = ALL_RUNS): string => (name === choices.bestPool ? "" : name);
  const pools: Filter["options"] = [
    ...choices.pools.map(({ name, size }): [string, string] => [
      poolValue(name),
      `${name} (${formatCount(size)})`,
    ]),
    [poolValue(ALL_RUNS), "All runs"],
    ...choices.snapshots.map((name): [string, string] => [asPool(name), poolLabel(asPool(name))]),
  ];
  const modes = each(
    withChosen(
      choices.modes.map(({ key }) => key),
      filters.mode,
    ),
    (mode) => modeName(mode, choices.modes),
  );
  return [
    { name: "pool", label: "Pool", value: poolValue(filters.pool), options: pools },
    {
      name: "track",
      label: "Track",
      value: filters.track,
      options: each(withChosen(choices.tracks, filters.track), (track) => TRACK_NAMES[track]),
    },
    {
      name: "defense",
      label: "Defense",
      value: filters.defense,
      options: [["", "Any"], ...each(withChosen(choices.defenses, filters.defense), defenseName)],
    },
    {
      name: "mode",
      label: "Failure mode",
      value: filters.mode,
      options: [["", "All modes"], ...modes],
    },
    {
      name: "tag",
      label: "Tag",
      value: filters.tag,
      options: [["", "Any"], ...each(withChosen(choices.tags, filters.tag), (tag) => tag)],
    },
    {
      name: "scorer",
      label: "Scorer",
      value: filters.scorer,
      options: settingOptions(choices.scorers, describeScorer, ORIGINAL),
    },
    {
      name: "engaged",
      label: "Engaged means",
      value: query.engaged,
      options: settingOptions(
        ENGAGED_DEFINITIONS,
        (key) => ENGAGED_INFO[key].name,
        DEFAULT_RATE_SETTINGS.engaged,
        frozen?.engaged,
      ),
    },
    {
      name: "interval",
      label: "Intervals",
      value: query.interval,
      options: settingOptions(
        INTERVAL_METHODS,
        (key) => INTERVAL_INFO[key].name,
        DEFAULT_RATE_SETTINGS.interval,
        frozen?.interval,
      ),
    },
  ];
}
