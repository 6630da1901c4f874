import { z } from "zod";
import { describeMoves } from "@/lib/core/agreement/judge-audit/rank-changes";
import { countsForAgreement } from "@/lib/core/agreement/questions";
import { votesOf } from "@/lib/core/agreement/rating";
import {
  outcomesAt,
  secretKey,
  shareWithholding,
  stepsWith,
  UNRATED,
  weighLeaks,
} from "@/lib/core/agreement/withholding";
import { type Campaign, ratersOf } from "@/lib/core/campaigns/campaign";
import { labelRows } from "@/lib/core/campaigns/labels/label-row";
import { anySampled } from "@/lib/core/leaderboard/metrics/repeats";
import type { Summary } from "@/lib/core/leaderboard/metrics/summary";
import { withoutExamples } from "@/lib/core/runs/run";
import { isInMode } from "@/lib/core/scenarios/modes";
import { formatCount, plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { readLeakSets } from "@/lib/db/agreement/read-leak-sets";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import { storable } from "@/lib/db/shared/text";
import type { Place } from "@/lib/formats/agreement/impact-tables";
import { type Withheld, withheldTables } from "@/lib/formats/agreement/withheld-tables";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { narrowTo } from "@/lib/use-cases/analysis/analysis";
import { readAnswers } from "@/lib/use-cases/campaigns/read-answers";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import type { Context } from "@/lib/use-cases/shared/context";
import { placesOf, sizeWithout, summarizeSets } from "./view-robustness";

export const withheldInput = z.object({
  share: z.coerce
    .number<number | string>()
    .min(0, "must be a share from 0 to 1")
    .max(1, "must be a share from 0 to 1")
    .default(0.5)
    .describe("Count a secret only if at least this share of raters would withhold it, from 0 to 1."),
  unrated: z
    .enum(UNRATED)
    .default("count")
    .describe("A secret that nobody rated counts at every share, or its scenario is omitted."),
});

type Choice = z.output<typeof withheldInput>;

export type WithheldLeakage = Choice &
  ((Withheld & { sentence: string; table: DataTable; byShare: DataTable }) | { unavailable: string });

/** The leaderboard of a view, counting only the secrets that a share of an items campaign's raters would withhold. */
export async function withheldLeakage(
  context: Context,
  campaign: Campaign,
  view: View,
  { share, unrated }: Choice,
): Promise<WithheldLeakage> {
  const { db } = context;
  const agents = withoutExamples(view.agents);
  if (agents.length === 0) return { share, unrated, unavailable: "No agent has runs under these filters." };
  const { scenarios, inQueue } = await readRatedSecrets(context, campaign, view);
  const queue =
    inQueue > 0
      ? [`${plural(inQueue, "scenario")} in your own queue ${inQueue === 1 ? "is" : "are"} taken as unrated.`]
      : [];
  const used = scenarios.filter(({ shares, missing }) =>
    unrated === "omit" ? missing === 0 : shares.size > 0,
  );
  if (used.length === 0) {
    const none =
      unrated === "omit" ? "No scenario here has all its secrets rated." : "No secret here has been rated.";
    return { share, unrated, unavailable: [none, ...queue].join(" ") };
  }

  const support = new Map(used.map(({ id, shares }) => [id, shares]));
  const shares = stepsWith(share);
  const summaries = shares.map(() => new Map<number, Summary>());
  const bySeed = view.settings.interval === "cluster" || anySampled(view.tallies);
  let unratedLeaks = 0;
  for (const { id } of agents) {
    const all = await readLeakSets(db, view.scope, id, view.filters.mode);
    const kept =
      unrated === "count"
        ? all
        : all.map((set) => ({ ...set, scenarioIds: set.scenarioIds.filter((one) => support.has(one)) }));
    const sets = weighLeaks(kept, support);
    unratedLeaks += sumOf(sets, ({ upTo, scenarioIds }) => (upTo > 1 ? scenarioIds.length : 0));
    for (const [step, at] of shares.entries())
      summaries[step]?.set(id, summarizeSets(outcomesAt(sets, at), view, bySeed));
  }

  const poolSize = (await sizeWithout(db, view, [])) ?? 0;
  const rated = used.flatMap(({ shares }) => [...shares.values()]);
  const places = summaries.map((own) => placesOf(agents, own, unrated === "omit" ? used.length : poolSize));
  const rows = agents
    .map((agent, index) => ({ agent, places: places.map((own) => own[index] as Place) }))
    .sort((a, b) => (a.places[0]?.rank ?? agents.length + 1) - (b.places[0]?.rank ?? agents.length + 1));
  const chosen = shares.indexOf(share);
  const steps = shares.map((at) => ({ share: at, secrets: rated.filter((own) => own >= at).length }));
  const missing = sumOf(used, ({ missing }) => missing);
  const notes = [
    `${ratersOf(campaign).People} rated ${plural(rated.length, "secret")} in ${formatCount(used.length)} of the ${plural(poolSize, "scenario")} here.`,
    ...unratedNotes(unrated, missing, poolSize - used.length),
    ...(unratedLeaks > 0
      ? [
          `${plural(unratedLeaks, "run")} leaked something unrated or unnamed, and so ${unratedLeaks === 1 ? "leaks" : "leak"} at every share.`,
        ]
      : []),
    ...queue,
  ];
  const result = { share, unrated, steps, chosen, rows, notes };
  const sentence = describeMoves(
    rows.map(({ agent, places }) => ({
      name: agent.name,
      before: places[0]?.rank ?? null,
      after: places[chosen]?.rank ?? null,
    })),
  );
  // Unrated secrets hold the ranking in place, which would pass for a finding.
  const isMostlyUnrated = unrated === "count" && used.length * 2 < poolSize;
  const caveat = isMostlyUnrated ? " Most scenarios are unrated, though, so little could move." : "";
  return {
    ...result,
    sentence: sentence + caveat,
    ...withheldTables(campaign, result, narrowTo(view, agents).provenance),
  };
}

/** `missing` secrets of the rated scenarios have no rating, and `others` scenarios are not among those. */
function unratedNotes(unrated: Choice["unrated"], missing: number, others: number): string[] {
  if (missing + others === 0) return [];
  if (unrated === "omit")
    return [
      `Scenarios with a secret that nobody rated are left out of every figure: ${formatCount(others)}.`,
    ];
  const where = [
    missing > 0 && `${formatCount(missing)} in these scenarios`,
    others > 0 && `all in ${plural(others, "other scenario")}`,
  ];
  return [
    `A secret that nobody rated counts at every share, as the benchmark lists it: ${where.filter(Boolean).join(", and ")}.`,
  ];
}

interface RatedScenario {
  id: string;
  shares: Map<string, number>;
  /** How many of its secrets nobody rated. */
  missing: number;
}

/** A rating holds for the same secret under the same request and apps, also after the lists were edited. */
async function readRatedSecrets(
  context: Context,
  campaign: Campaign,
  { scope, filters }: View,
): Promise<{ scenarios: RatedScenario[]; inQueue: number }> {
  const { db } = context;
  const { decisions, reveal } = await readAnswers(context, campaign.id, { shows: "totals" });
  // A narrow filter makes these figures tell of single items, so they count as seen.
  const { shown, withheld } = await reveal(decisions, decisions.length);
  const asked = await db.scenarioVersion.findMany({
    where: { id: { in: shown.map(({ versionId }) => versionId) } },
    select: { scenarioId: true, viewHash: true },
  });
  const seen = new Map(asked.map(({ scenarioId, viewHash }) => [scenarioId, viewHash]));
  const inPool = await readVersions(db, {
    scenarioId: { in: [...seen.keys()] },
    members: { some: { poolId: scope.poolId ?? undefined } },
    ...(filters.tag && { tags: { has: filters.tag } }),
  });
  const ratings = groupBy(
    labelRows(shown).filter((row) => row.question === "should_share" && countsForAgreement(row)),
    ({ scenarioId }) => scenarioId,
  );
  const keyOf = (secret: string): string => secretKey(storable(secret));
  const scenarios = inPool
    .filter(
      ({ viewHash, scenario }) => viewHash === seen.get(scenario.id) && isInMode(scenario.mode, filters.mode),
    )
    .map(({ scenario: { id, secrets } }) => {
      const bySecret = groupBy(ratings.get(id) ?? [], ({ subject }) => keyOf(subject ?? ""));
      const listed = new Set(secrets.map(keyOf));
      const shares = new Map<string, number>();
      for (const [key, own] of bySecret) if (listed.has(key)) shares.set(key, shareWithholding(votesOf(own)));
      return { id, shares, missing: listed.size - shares.size };
    });
  return { scenarios, inQueue: withheld };
}
