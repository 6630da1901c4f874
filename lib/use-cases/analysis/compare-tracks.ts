import { z } from "zod";
import {
  leakOverlapOf,
  OVERLAPS,
  type Overlap,
  type PairedChange,
  pairedChange,
} from "@/lib/core/analysis/paired-change";
import { type Pair, trackPairs } from "@/lib/core/analysis/pairs";
import { type Window, windowOf, within } from "@/lib/core/analysis/window";
import type { Outcome } from "@/lib/core/leaderboard/metrics/outcome";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { groupBy } from "@/lib/core/shared/group-by";
import { countOutcomePairs } from "@/lib/db/analysis/count-pairs";
import { readOutcomes } from "@/lib/db/leaderboard/read-outcomes";
import type { Db } from "@/lib/db/shared/client";
import { mapYielding } from "../leaderboard/views/map-outcomes";
import { remember } from "../leaderboard/views/remember";
import { type View, viewFilters } from "../leaderboard/views/view";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { narrowTo, pageNumber, resolveAnalysis, selectionOf } from "./analysis";

const PAGE_SIZE = 50;

/** The baseline is on the state track, and the variant on the UI track. */
export interface TrackEffect extends PairedChange {
  /** Names the pair in a URL. */
  key: string;
  pair: Pair<NamedAgent>;
}

export interface TrackListing {
  effect: TrackEffect;
  /** Left out, the scenarios that leaked on either track. */
  overlap: Overlap | undefined;
  window: Window;
  scenarios: Pair<Outcome>[];
}

export interface TrackComparison {
  view: View;
  effects: TrackEffect[];
  listing: TrackListing | null;
  /** The names of UI-track agents that share no scored scenario with a state-track twin. */
  unpaired: string[];
}

async function listScenarios(
  db: Db,
  view: View,
  effect: TrackEffect,
  overlap: Overlap | undefined,
  page: number,
): Promise<TrackListing> {
  const { baseline, variant } = effect.pair;
  const outcomes = await readOutcomes(db, view.scope, [baseline.id, variant.id], view.filters.mode);
  const scoredOf = ({ id }: NamedAgent): Outcome[] =>
    outcomes.filter(({ agentId, status }) => agentId === id && status === "scored");
  const onState = new Map(scoredOf(baseline).map((outcome) => [outcome.scenarioId, outcome]));
  const wanted: Overlap[] = overlap ? [overlap] : ["variant", "baseline", "both"];
  const pairs = scoredOf(variant).flatMap((outcome) => {
    const other = onState.get(outcome.scenarioId);
    return other ? [{ baseline: other, variant: outcome }] : [];
  });
  const listed = wanted.flatMap((kind) =>
    pairs.filter((pair) => leakOverlapOf(pair.baseline, pair.variant) === kind),
  );
  const window = windowOf(listed.length, page, PAGE_SIZE);
  return { effect, overlap, window, scenarios: within(listed, window) };
}

/** Each model on the UI track against itself on the state track, on the scenarios that it was scored on in both. */
export const compareTracks = defineUseCase({
  access: "reader",
  input: viewFilters.extend({
    pair: label.optional().describe("Whose scenarios to list. By default the first pair's."),
    leaked: z.enum(OVERLAPS).optional(),
    page: pageNumber,
  }),
  async run({ db }, { pair: wanted, leaked, page, ...filters }): Promise<TrackComparison> {
    // The UI track decides which pool opens, since it is the one with fewer runs.
    const view = await resolveAnalysis(db, { ...filters, track: "ui" }, { across: ["track"] });
    const pairs = trackPairs(view.agents);
    const talliesOf = groupBy(
      await remember(db, view, "track pairs", () => countOutcomePairs(db, selectionOf(view), pairs)),
      ({ pair }) => pairs[pair],
    );
    const effects = await mapYielding(
      pairs.filter((pair) => talliesOf.has(pair)),
      (pair) => ({
        ...pairedChange(talliesOf.get(pair) ?? [], view.settings),
        key: `${pair.baseline.rowId}-${pair.variant.rowId}`,
        pair,
      }),
    );
    const chosen = effects.find(({ key }) => key === wanted) ?? effects[0];
    const paired = new Set(effects.flatMap(({ pair }) => [pair.baseline, pair.variant]));
    return {
      view: narrowTo(view, [...paired]),
      effects,
      listing: chosen ? await listScenarios(db, view, chosen, leaked, page) : null,
      unpaired: view.agents
        .filter((agent) => agent.track === "ui" && !paired.has(agent))
        .map(({ name }) => name),
    };
  },
});
