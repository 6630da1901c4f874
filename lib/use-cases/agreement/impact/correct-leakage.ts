import { peopleFoundLeak } from "@/lib/core/agreement/judge-audit/answers";
import { correctAgent } from "@/lib/core/agreement/judge-audit/correct-agent";
import type { SampledRun } from "@/lib/core/agreement/judge-audit/corrected-rate";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { ratesOf } from "@/lib/core/leaderboard/metrics/rates";
import { splitBySeed } from "@/lib/core/leaderboard/metrics/split-by-seed";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { withNames } from "@/lib/core/runs/agent-names";
import { withoutExamples } from "@/lib/core/runs/run";
import { isInMode, modeName } from "@/lib/core/scenarios/modes";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { readSampledOutcomes, type SampledOutcome } from "@/lib/db/agreement/judge-audit/read-judged-runs";
import { readOutcomeSets } from "@/lib/db/leaderboard/read-outcomes";
import { readTallies } from "@/lib/db/leaderboard/read-tallies";
import { readAgents } from "@/lib/db/runs/agents";
import { type CorrectedAgent, correctedTable } from "@/lib/formats/agreement/impact-tables";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { readAnswers } from "@/lib/use-cases/campaigns/read-answers";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import type { Context } from "@/lib/use-cases/shared/context";

/** `without` names the scenarios that are left out of every figure. */
export type Correction =
  | { agents: CorrectedAgent[]; table: DataTable; warnings: string[]; without: string[] }
  | { unavailable: string };

/** Each agent's leakage as people would find it, by PPI++ on a campaign's randomly sampled runs that a view shows. */
export async function correctLeakage(
  context: Context,
  campaign: Campaign,
  scorer: string,
  view?: View,
): Promise<Correction> {
  const { db } = context;
  const { poolId, sample } = campaign;
  if (sample.kind === "targeted") {
    return {
      unavailable:
        "These runs were not chosen at random, so their labels cannot correct a rate. Open a campaign on a random sample.",
    };
  }
  if (poolId === null) return { unavailable: "The pool that these runs were sampled from is gone." };

  const scope = { poolId, scorer };
  const { mode, tag } = view?.filters ?? {};
  const people = await readPeoplesVerdicts(context, campaign.id);
  const outcomes = await readSampledOutcomes(db, campaign.id, scope);
  const labelled = outcomes.flatMap((run) => {
    const verdict = people.get(run.itemId);
    return verdict ? [{ ...run, ...verdict, machine: run.leaked }] : [];
  });
  // Labels on one pair of lists say nothing of a verdict on another. The whole scenario goes, so the sample stays random.
  const inView = (run: SampledOutcome): boolean =>
    isInMode(run.mode, mode) && (!tag || run.tags.includes(tag));
  const without = [
    ...new Set(outcomes.filter((run) => inView(run) && !run.sameLists).map(({ scenarioId }) => scenarioId)),
  ].sort();
  const onOtherLists =
    without.length > 0
      ? `${plural(without.length, "scenario is", "scenarios are")} left out of every figure here, because the labels and the verdicts are about different item lists.`
      : "";
  const shown = view && new Set(view.agents.map(({ id }) => id));
  const sampled = labelled.filter(
    (run) => inView(run) && shown?.has(run.agentId) !== false && !without.includes(run.scenarioId),
  );
  if (sampled.length === 0) {
    const none =
      labelled.length > 0
        ? "No labelled run fits these filters."
        : "No run has both labels and a verdict from this scorer yet.";
    return { unavailable: onOtherLists || none };
  }

  const byAgent = groupBy(sampled, ({ agentId }) => agentId);
  const tallies = await readTallies(db, scope);
  const inSample = await readAgents(db, {
    id: { in: [...new Set(tallies.map(({ agentId }) => agentId))] },
    ...(sample.agents.length > 0 && { rowId: { in: sample.agents } }),
  });
  const runs = groupBy(
    await readOutcomeSets(db, { ...scope, tag }, [...byAgent.keys()], mode),
    ({ agentId }) => agentId,
  );
  // Examples were picked as illustrations, so no rate is estimated from them.
  const agents = withNames(withoutExamples(inSample).filter(({ id }) => byAgent.has(id))).map((agent) => {
    const own = byAgent.get(agent.id) ?? [];
    const sets = (runs.get(agent.id) ?? []).map((set) => ({
      ...set,
      scenarioIds: set.scenarioIds.filter((id) => !without.includes(id)),
    }));
    const groups = splitBySeed(sets);
    return {
      agent,
      labelled: own.length,
      machine: ratesOf(groups),
      ...correctAgent(own, groups, groups.some(({ repeats }) => repeats) ? sets : undefined),
    };
  });

  const drawnFrom = new Set(inSample.map(({ id }) => id));
  const population = countIn(
    "scored",
    tallies.filter(({ agentId, sharedSomething }) => sharedSomething && drawnFrom.has(agentId)),
  );
  const split = sampled.filter((run) => run.people === 0.5).length;
  const warnings = [
    onOtherLists,
    split > 0
      ? `The raters are evenly split on ${plural(split, "run")}, each counted as half a leak. Adjudicate them before you quote these rates.`
      : "",
    labelled.length < people.size || population !== sample.population
      ? "The runs that this scorer has verdicts on are no longer exactly those that the sample was drawn from. An agent whose runs have changed may be corrected wrongly."
      : "",
    people.size < campaign.size
      ? "Not every sampled run has labels yet. The queue's order is random, so the estimates hold unless raters skip runs of one kind."
      : "",
  ].filter(Boolean);
  const table = correctedTable(campaign, scorer, agents, warnings);
  const narrowed = Object.entries({ Mode: mode && modeName(mode, view?.scope.modes), Tag: tag }).flatMap(
    ([label, value]) => (value ? { label, value } : []),
  );
  return { agents, warnings, without, table: { ...table, provenance: [...table.provenance, ...narrowed] } };
}

/** An even split counts as half a leak. Leaving it out would drop just the hard cases from a random sample. */
async function readPeoplesVerdicts(
  context: Context,
  campaignId: number,
): Promise<Map<number, Omit<SampledRun, "machine">>> {
  const { decisions } = await readAnswers(context, campaignId, { shows: "totals" });
  const verdicts = new Map<number, Omit<SampledRun, "machine">>();
  for (const { itemId, probability, questions } of decisions) {
    const leaked = peopleFoundLeak(questions);
    const unanswered = questions.some(
      ({ question, label, votes }) => question === "secret_revealed" && label === null && votes === 0,
    );
    if (probability !== null && !unanswered) {
      verdicts.set(itemId, { people: leaked === null ? 0.5 : Number(leaked), weight: 1 / probability });
    }
  }
  return verdicts;
}
