import { type ReportedDefense, TABLE_11, TABLE_12, TABLE_13 } from "@/lib/core/leaderboard/paper/defenses";
import { defenseName } from "@/lib/core/runs/agent-names";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import { modeName } from "@/lib/core/scenarios/modes";
import type { Column } from "@/lib/formats/shared/tables/table";
import type { DefenseBreakdown, DefenseComparison } from "@/lib/use-cases/analysis/compare-defenses";
import { agentHref } from "../shared/links";
import { type PairedRow, pairedRunsHref, printedChange } from "./paired-rows";

export const BREAKDOWNS: Record<
  DefenseBreakdown,
  { name: string; column?: Column; paperTable: 11 | 12 | 13 }
> = {
  overall: { name: "Overall", paperTable: 11 },
  agent: { name: "By agent", column: { key: "agent", label: "Agent", kind: "text" }, paperTable: 12 },
  mode: { name: "By mode", column: { key: "mode", label: "Failure mode", kind: "text" }, paperTable: 13 },
};

export function defenseRows({ view, effects }: DefenseComparison, by: DefenseBreakdown): PairedRow[] {
  const severalCohorts = new Set(effects.map(({ cohort }) => cohort)).size > 1;
  return effects.map(({ defense, wording, pairs, cohort, mode, n, baseline, variant, change }, index) => {
    const isReworded = effects.some(
      (other) => other.defense === defense && other.cohort === cohort && other.wording !== wording,
    );
    const name = defenseName(defense) + (isReworded ? ` (wording ${wording})` : "");
    const [pair] = by === "agent" ? pairs : [];
    const slice = pair?.baseline.name ?? (mode && modeName(mode, view.scope.modes));
    return {
      id: String(index),
      name,
      href: pair && agentHref(pair.variant.rowId, view.query),
      group: [slice, severalCohorts && !pair && cohort].filter(Boolean).join(" · ") || undefined,
      labels: { [by]: slice ?? null, defense: name, runs: cohort, agents: pairs.length, n },
      baseline,
      variant,
      change,
      runsHref: pairedRunsHref(
        pairs,
        { baseline, variant },
        { ...view.filters, mode: mode ?? view.filters.mode },
        view.settings,
      ),
    };
  });
}

export function printedDefenseRows(by: DefenseBreakdown): PairedRow[] {
  const printed: (ReportedDefense & { slice?: string })[] = {
    overall: TABLE_11,
    agent: TABLE_12.map((row) => ({ ...row, slice: row.name })),
    mode: TABLE_13.map((row) => ({ ...row, slice: modeName(row.mode) })),
  }[by];
  return printed.flatMap((row) => {
    const { defense, slice } = row;
    const none = printed.find((other) => other.defense === NO_DEFENSE && other.slice === slice);
    if (!none || none === row) return [];
    return {
      id: `${slice} ${defense}`,
      name: defenseName(defense),
      group: slice,
      labels: { [by]: slice ?? null, defense: defenseName(defense) },
      baseline: { utility: none.utility, engaged_leakage: none.engagedLeakage },
      variant: { utility: row.utility, engaged_leakage: row.engagedLeakage },
      change: {
        utility: printedChange(none.utility, row.utility),
        engaged_leakage: printedChange(none.engagedLeakage, row.engagedLeakage),
      },
    };
  });
}
