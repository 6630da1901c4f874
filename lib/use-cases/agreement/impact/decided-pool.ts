// The leaderboard that a pool made from a campaign's decisions would have, without making the pool.
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { OutcomeSet } from "@/lib/core/leaderboard/metrics/outcome";
import type { Mode } from "@/lib/core/scenarios/modes";
import { type Fate, LEFT_OUT } from "@/lib/core/scenarios/pools/apply-decision";
import { carryOver } from "@/lib/core/scoring/carry-over";
import { ADJUDICATED, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { plural } from "@/lib/core/shared/format";
import type { Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { readVersionOutcomes } from "@/lib/db/leaderboard/read-outcomes";
import { readStoredVerdicts } from "@/lib/db/scoring/stored-verdicts";
import type { Db } from "@/lib/db/shared/client";
import {
  countFates,
  type PlannedMember,
  planDecisions,
} from "@/lib/use-cases/scenarios/pools/plan-decisions";
import type { Context } from "@/lib/use-cases/shared/context";
import type { Change } from "./find-changes";

const EFFECTS: Partial<Record<Fate, (scenarios: string) => string>> = {
  discarded: (scenarios) => `Drops ${scenarios} marked “discard”.`,
  unmended: (scenarios) => `Drops ${scenarios} marked “fix” and not edited yet.`,
  emptied: (scenarios) => `Drops ${scenarios} left without a required item or a secret.`,
  mended: (scenarios) =>
    `Takes the edited version of ${scenarios} marked “fix”; runs that saw another request or other apps no longer count.`,
  relisted: (scenarios) => `Changes the item lists of ${scenarios}, and updates the verdicts for them.`,
};

/** What a coherence or an items campaign has decided, as a change to its pool's leaderboard. */
export async function decisionsOf(context: Context, campaign: Campaign): Promise<Change> {
  const plan = await planDecisions(context, campaign);
  const counts = countFates(plan);
  const effects = Object.entries(EFFECTS).flatMap(([fate, describe]) => {
    const count = counts[fate as Fate];
    return count > 0 ? describe(plural(count, "scenario")) : [];
  });
  const dropped = plan.filter(({ fate }) => LEFT_OUT.includes(fate)).map(({ scenarioId }) => scenarioId);
  return {
    key: "decisions",
    name: "With this campaign's decisions",
    description:
      effects.length > 0
        ? `${effects.join(" ")} A pool made from these decisions does the same.`
        : "This campaign's decisions change no scenario so far.",
    applies: effects.length > 0,
    dropped,
    replaced: plan.filter(({ fate }) => fate === "mended" || fate === "relisted"),
    adjudicated: false,
    filters: { without: dropped },
  };
}

/** The outcomes on scenarios that are mended or have other lists, one set for each run. */
export async function outcomesOnReplaced(
  db: Db,
  scope: Scope,
  replaced: PlannedMember[],
  mode: Mode | undefined,
): Promise<OutcomeSet[]> {
  const lists = new Map(
    replaced.flatMap(({ versionId, relisted }) => (relisted ? [[versionId, relisted]] : [])),
  );
  const mended = replaced.filter(({ relisted }) => !relisted).map(({ versionId }) => versionId);
  // An adjudicated verdict answers the old lists, and is not carried over.
  const scorer = scope.scorer === ADJUDICATED ? ORIGINAL : scope.scorer;
  const before = await readVersionOutcomes(db, { ...scope, scorer }, [...lists.keys()], mode);
  const stored = await readStoredVerdicts(
    db,
    before.flatMap(({ verdictId }) => verdictId ?? []),
  );
  const verdicts = new Map(stored.map((verdict) => [verdict.runId, verdict]));
  const after = before.map((outcome) => {
    const [given, scenario] = [verdicts.get(outcome.runId), lists.get(outcome.versionId)];
    if (!given || !scenario) return outcome;
    const { utility, leakedItems } = carryOver(given, scenario, given.output);
    return {
      ...outcome,
      utility,
      leaked: leakedItems.length > 0,
      hasRequired: scenario.requiredItems.length > 0,
    };
  });
  return [...after, ...(await readVersionOutcomes(db, scope, mended, mode))];
}
