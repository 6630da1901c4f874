import { z } from "zod";
import { cohortName, cohortOf, promptParts } from "@/lib/core/analysis/cohort";
import { type PairedChange, pairedChange } from "@/lib/core/analysis/paired-change";
import { defensePairs, type Pair } from "@/lib/core/analysis/pairs";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import { type Mode, modesOf } from "@/lib/core/scenarios/modes";
import { groupBy } from "@/lib/core/shared/group-by";
import { countOutcomePairs } from "@/lib/db/analysis/count-pairs";
import { mapYielding } from "../leaderboard/views/map-outcomes";
import { remember } from "../leaderboard/views/remember";
import { type View, viewFilters } from "../leaderboard/views/view";
import { defineUseCase } from "../shared/define-use-case";
import { narrowTo, resolveAnalysis, selectionOf } from "./analysis";

export const DEFENSE_BREAKDOWNS = ["overall", "agent", "mode"] as const;
export type DefenseBreakdown = (typeof DEFENSE_BREAKDOWNS)[number];

export const defenseBreakdown = z.object({ by: z.enum(DEFENSE_BREAKDOWNS).default("overall") });

export interface DefenseEffect extends PairedChange {
  defense: string;
  /** Tells apart two texts that were run here under one name. */
  wording: string | null;
  /** Whose runs are added up: all of one cohort, or a single pair. */
  pairs: Pair<NamedAgent>[];
  cohort: string;
  /** Only in the breakdown by mode. */
  mode: Mode | undefined;
}

export interface DefenseComparison {
  view: View;
  effects: DefenseEffect[];
  /** The names of defended agents that share no scored scenario with an undefended twin. */
  unpaired: string[];
}

function defenseKey({ defense, promptVersion }: NamedAgent): string {
  return JSON.stringify([defense, promptVersion]);
}

/** Each defense against no defense, on the same agents and scenarios. */
export const compareDefenses = defineUseCase({
  access: "reader",
  input: viewFilters.extend(defenseBreakdown.shape),
  async run({ db }, { by, ...filters }): Promise<DefenseComparison> {
    const view = await resolveAnalysis(db, filters, { across: ["defense"] });
    const pairs = defensePairs(view.agents).sort((a, b) =>
      a.variant.defense.localeCompare(b.variant.defense),
    );
    const tallies = (
      await remember(db, view, "defense pairs", () => countOutcomePairs(db, selectionOf(view), pairs))
    ).toSorted((a, b) => a.pair - b.pair);
    const pairAt = (index: number): Pair<NamedAgent> => pairs[index] as Pair<NamedAgent>;

    const slices = {
      overall: [tallies],
      agent: [...groupBy(tallies, ({ pair }) => pairAt(pair).baseline.id).values()],
      mode: modesOf(tallies)
        .filter((mode) => mode !== null)
        .map((mode) => tallies.filter((tally) => tally.mode === mode)),
    }[by];
    const groups = slices
      .flatMap((slice) => [...groupBy(slice, ({ pair }) => cohortOf(pairAt(pair).variant)).values()])
      .flatMap((cohort) => [...groupBy(cohort, ({ pair }) => defenseKey(pairAt(pair).variant)).values()]);

    const effects = await mapYielding(groups, (group): DefenseEffect => {
      const own = [...new Set(group.map(({ pair }) => pairAt(pair)))];
      const { variant } = own[0] as Pair<NamedAgent>;
      const mode = (by === "mode" && group[0]?.mode) || undefined;
      return {
        ...pairedChange(group, view.settings),
        defense: variant.defense,
        wording: promptParts(variant).wording,
        pairs: own,
        cohort: cohortName(variant),
        mode,
      };
    });
    const paired = new Set(tallies.flatMap(({ pair }) => [pairAt(pair).baseline, pairAt(pair).variant]));
    return {
      view: narrowTo(view, [...paired]),
      effects,
      unpaired: view.agents
        .filter((agent) => agent.defense !== NO_DEFENSE && !paired.has(agent))
        .map(({ name }) => name),
    };
  },
});
