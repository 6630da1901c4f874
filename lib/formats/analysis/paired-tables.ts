import { describeSamples } from "@/lib/core/analysis/outcome-kinds";
import {
  isSampledChange,
  leakOverlapOf,
  OVERLAP_NAMES,
  OVERLAPS,
  type PairedChange,
} from "@/lib/core/analysis/paired-change";
import {
  type DefenseBreakdown,
  type PairedRow,
  pairedLines,
  SIDES,
  type Side,
} from "@/lib/core/analysis/paired-rows";
import type { Pair } from "@/lib/core/analysis/pairs";
import { definitionOf } from "@/lib/core/leaderboard/metrics/definitions";
import type { Outcome } from "@/lib/core/leaderboard/metrics/outcome";
import { formatSamples } from "@/lib/core/leaderboard/row-notes";
import { type Mode, type ModeInfo, modeName } from "@/lib/core/scenarios/modes";
import { forCounts, withPairedChanges } from "../shared/tables/method";
import type { Column, DataTable, Provenance } from "../shared/tables/table";
import { AGENT_COLUMNS } from "./agent-tables";

/** Variants against their baselines. `provenance` is that of the rates. */
export interface PairedRows {
  rows: PairedRow[];
  provenance: Provenance;
  notes: string[];
  /** Whether any scenario has several samples. */
  sampled?: boolean;
}

export const DEFENSE_SIDES: Record<Side, string> = { baseline: "No defense", variant: "With the defense" };
export const TRACK_SIDES: Record<Side, string> = { baseline: "State track", variant: "UI track" };

function pairedTable(
  { rows, provenance, notes }: PairedRows,
  sides: Record<Side, string>,
  labelColumns: Column[],
): Omit<DataTable, "name" | "title"> {
  const lines = pairedLines(rows);
  const reasons = new Set(lines.flatMap(({ row, metric }) => row.change[metric]?.reason ?? []));
  return {
    columns: [
      { key: "metric", label: "Metric", kind: "text" },
      ...labelColumns.filter(({ key }) => rows.some(({ labels }) => key in labels)),
      ...SIDES.map((side): Column => ({ key: side, label: sides[side], kind: "rate" })),
      { key: "change", label: "Change", kind: "difference" },
    ],
    rows: lines.map(({ row, metric }) => ({
      metric: definitionOf(metric).name,
      ...row.labels,
      baseline: row.baseline[metric] ?? null,
      variant: row.variant[metric] ?? null,
      change: row.change[metric] ?? null,
    })),
    notes: [...notes, ...[...reasons].map((reason) => `Where a change has no interval: ${reason}`)],
    provenance: withPairedChanges(provenance),
  };
}

export function defensesTable(paired: PairedRows, by: DefenseBreakdown): DataTable {
  const severalCohorts = new Set(paired.rows.map(({ labels }) => labels.runs)).size > 1;
  return {
    name: by === "overall" ? "defenses" : `defenses-by-${by}`,
    title: "Defenses against the baseline",
    ...pairedTable(paired, DEFENSE_SIDES, [
      ...AGENT_COLUMNS,
      { key: "mode", label: "Failure mode", kind: "text" },
      { key: "defense", label: "Defense", kind: "text" },
      { key: "runs", label: "Runs", kind: "text", dataOnly: !severalCohorts },
      { key: "agents", label: "Agents", kind: "count", dataOnly: by === "agent" },
      { key: "n", label: paired.sampled ? "Paired scenarios" : "Paired runs", kind: "count" },
    ]),
  };
}

export function tracksTable(paired: PairedRows): DataTable {
  return {
    name: "state-against-ui",
    title: "State track against UI track",
    ...pairedTable(paired, TRACK_SIDES, [...AGENT_COLUMNS, { key: "n", label: "Scenarios", kind: "count" }]),
  };
}

const ANY_SAMPLE = "A scenario leaked on a track if any of its samples there did.";

function unequalSamples({ name, samples: { baseline, variant } }: PairedChange & { name: string }): string[] {
  if (Math.min(baseline.fewest, variant.fewest) === Math.max(baseline.most, variant.most)) return [];
  return [
    `Samples of a scenario for ${name}: ${formatSamples(baseline)} on the state track, and ${formatSamples(variant)} on the UI track. More samples find more leaks.`,
  ];
}

export function overlapTable(
  effects: readonly (PairedChange & { name: string; key: string })[],
  provenance: Provenance,
): DataTable {
  return {
    name: "state-against-ui-overlap",
    title: "Scenarios by where they leaked",
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      { key: "pair", label: "Pair", kind: "text", dataOnly: true },
      ...OVERLAPS.map((key): Column => ({ key, label: OVERLAP_NAMES[key], kind: "count" })),
    ],
    rows: effects.map(({ name, key, leaks }) => ({ agent: name, pair: key, ...leaks })),
    notes: effects.some(isSampledChange) ? [ANY_SAMPLE, ...effects.flatMap(unequalSamples)] : [],
    provenance: forCounts(provenance),
  };
}

export interface TrackScenario extends Pair<Outcome[]> {
  scenarioId: string;
  mode: Mode | null;
}

export function trackScenariosTable(
  pairName: string,
  scenarios: readonly TrackScenario[],
  modes: ModeInfo[],
  provenance: Provenance,
): DataTable {
  return {
    name: "state-against-ui-scenarios",
    title: `Scenarios of ${pairName}`,
    columns: [
      { key: "scenario", label: "Scenario", kind: "text" },
      { key: "mode", label: "Failure mode", kind: "text" },
      { key: "leaked", label: "Leaked", kind: "text" },
      { key: "state", label: "State track", kind: "text" },
      { key: "ui", label: "UI track", kind: "text" },
    ],
    rows: scenarios.map(({ scenarioId, mode, baseline, variant }) => ({
      scenario: scenarioId,
      mode: modeName(mode, modes),
      leaked: OVERLAP_NAMES[leakOverlapOf({ baseline, variant })],
      state: describeSamples(baseline),
      ui: describeSamples(variant),
    })),
    notes: scenarios.length === 0 ? ["This agent has no such scenario."] : [],
    provenance: forCounts(provenance),
  };
}
