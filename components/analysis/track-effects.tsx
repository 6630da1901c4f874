import type { ReactNode } from "react";
import { cohortName } from "@/lib/core/analysis/cohort";
import { byMetric } from "@/lib/core/leaderboard/metrics/definitions";
import { TABLE_1, TABLE_14 } from "@/lib/core/leaderboard/paper/results";
import { withNames } from "@/lib/core/runs/agent-names";
import { plural } from "@/lib/core/shared/format";
import type { Column, Provenance } from "@/lib/formats/shared/tables/table";
import type { TrackComparison, TrackEffect } from "@/lib/use-cases/analysis/compare-tracks";
import { agentHref } from "../shared/links";
import { PairedChangeFigure, PairedChangeTable, PairedRatesFigure } from "./paired-figures";
import { type PairedRow, pairedRunsHref, printedChange } from "./paired-rows";
import { SideBySide } from "./side-by-side";

/** A pair goes by its UI-track agent. Its baseline is named too where that is not the plain twin. */
export function pairName({ pair: { baseline, variant } }: TrackEffect, effects: TrackEffect[]): string {
  const variants = effects.map(({ pair }) => pair.variant);
  const name = withNames([...new Set(variants)]).find(({ id }) => id === variant.id)?.name ?? variant.name;
  if (variants.filter(({ id }) => id === variant.id).length > 1) return `${name}, against ${baseline.name}`;
  return baseline.origin === variant.origin
    ? name
    : `${name} (state track: ${cohortName(baseline).toLowerCase()})`;
}

export function trackRows({ view, effects }: TrackComparison): PairedRow[] {
  return effects.map((effect) => {
    const { key, pair, n, baseline, variant, change } = effect;
    const name = pairName(effect, effects);
    return {
      id: key,
      name,
      href: agentHref(pair.variant.rowId, view.query),
      labels: { agent: name, n },
      baseline,
      variant,
      change,
      runsHref: pairedRunsHref([pair], effect, view.filters, view.settings),
    };
  });
}

export function outOfStepsNotes({ effects }: TrackComparison): string[] {
  const counts = effects
    .filter(({ outOfSteps }) => outOfSteps > 0)
    .map(
      (effect) =>
        `${pairName(effect, effects)}, ${effect.outOfSteps} of ${plural(effect.variant.refusal.k, "refusal")}`,
    );
  return counts.length > 0 ? [`UI-track refusals that merely ran out of steps: ${counts.join("; ")}.`] : [];
}

export const PRINTED_TRACK_ROWS: PairedRow[] = TABLE_14.flatMap(({ name, rates: variant }) => {
  const baseline = TABLE_1.find((agent) => agent.name === name)?.rates;
  if (!baseline) return [];
  const change = byMetric((metric) => printedChange(baseline[metric], variant[metric]));
  return { id: name, name, labels: { agent: name }, baseline, variant, change };
});

interface Props {
  rows: PairedRow[];
  provenance: Provenance;
  caption: string;
  notes: string[];
}

export function TrackEffects({ rows, provenance, caption, notes }: Props): ReactNode {
  const shared = {
    name: "state-against-ui",
    sides: { baseline: "State track", variant: "UI track" },
    rows,
    provenance,
  };
  const labelColumns: Column[] = [{ key: "agent", label: "Agent", kind: "text" }];
  if (rows.some(({ labels }) => "n" in labels))
    labelColumns.push({ key: "n", label: "Scenarios", kind: "count" });
  return (
    <>
      <SideBySide>
        <PairedRatesFigure {...shared} title="On the state track and on the UI track" caption={caption} />
        <PairedChangeFigure {...shared} title="Change on the UI track, in percentage points" />
      </SideBySide>
      <PairedChangeTable
        {...shared}
        title="State track against UI track"
        labelColumns={labelColumns}
        notes={notes}
      />
    </>
  );
}
