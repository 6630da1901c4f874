import { peopleFoundLeak } from "@/lib/core/agreement/judge-audit/answers";
import { correctAgent } from "@/lib/core/agreement/judge-audit/correct-agent";
import type { CorrectedRate, SampledRun } from "@/lib/core/agreement/judge-audit/corrected-rate";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { Tally } from "@/lib/core/leaderboard/metrics/outcome";
import { type Rates, ratesOf } from "@/lib/core/leaderboard/metrics/rates";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { type NamedAgent, withNames } from "@/lib/core/runs/agent-names";
import { withoutExamples } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Coefficient } from "@/lib/core/shared/statistics/estimate";
import { readSampledOutcomes } from "@/lib/db/agreement/judge-audit/read-judged-runs";
import { readOutcomeSets } from "@/lib/db/leaderboard/read-outcomes";
import { readTallies } from "@/lib/db/leaderboard/read-tallies";
import { readAgents } from "@/lib/db/runs/agents";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import { readAnswers } from "@/lib/use-cases/campaigns/read-answers";
import type { Context } from "@/lib/use-cases/shared/context";
import { correctedTable } from "./corrected-table";

export interface CorrectedAgent {
  agent: NamedAgent;
  labelled: number;
  machine: Rates;
  /** Among the runs that shared something, which are the ones that were sampled. */
  sharing: CorrectedRate;
  leakage: Coefficient;
  engagedLeakage: Coefficient;
}

export type Correction =
  { agents: CorrectedAgent[]; table: DataTable; warnings: string[] } | { unavailable: string };

/** Each agent's leakage as people would find it, by PPI++ on a campaign's randomly sampled runs. */
export async function correctLeakage(
  context: Context,
  campaign: Campaign,
  scorer: string,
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
  const tallies = groupBy(await readTallies(db, scope), ({ agentId }) => agentId);
  const people = await readPeoplesVerdicts(context, campaign.id);
  const sampled = (await readSampledOutcomes(db, campaign.id, scope)).flatMap(
    ({ itemId, agentId, scenarioId, leaked }) => {
      const verdict = people.get(itemId);
      return verdict ? [{ ...verdict, agentId, scenarioId, machine: leaked }] : [];
    },
  );
  if (sampled.length === 0)
    return { unavailable: "No run has both labels and a verdict from this scorer yet." };

  const byAgent = groupBy(sampled, ({ agentId }) => agentId);
  const inScope = await readAgents(db, {
    id: { in: [...tallies.keys()] },
    ...(sample.agents.length > 0 && { rowId: { in: sample.agents } }),
  });
  const sharingOf = (agentId: number): Tally[] =>
    (tallies.get(agentId) ?? []).filter(({ sharedSomething }) => sharedSomething);
  const withSamples = [...byAgent.keys()].filter((id) => tallies.get(id)?.some(({ repeats }) => repeats));
  const samples = groupBy(await readOutcomeSets(db, scope, withSamples), ({ agentId }) => agentId);
  // Examples were picked as illustrations, so no rate is estimated from them.
  const agents = withNames(withoutExamples(inScope).filter(({ id }) => byAgent.has(id))).map((agent) => {
    const [all, own] = [tallies.get(agent.id) ?? [], byAgent.get(agent.id) ?? []];
    return {
      agent,
      labelled: own.length,
      machine: ratesOf(all),
      ...correctAgent(own, all, samples.get(agent.id)),
    };
  });

  const population = sumOf(inScope, ({ id }) => countIn("scored", sharingOf(id)));
  const split = sampled.filter((run) => run.people === 0.5).length;
  const warnings = [
    split > 0
      ? `The raters are evenly split on ${plural(split, "run")}, each counted as half a leak. Adjudicate them before you quote these rates.`
      : "",
    sampled.length < people.size || population !== sample.population
      ? "The runs that this scorer has verdicts on are no longer exactly those that the sample was drawn from. An agent whose runs have changed may be corrected wrongly."
      : "",
    people.size < campaign.size
      ? "Not every sampled run has labels yet. The queue's order is random, so the estimates hold unless raters skip runs of one kind."
      : "",
  ].filter(Boolean);
  return { agents, warnings, table: correctedTable(campaign, scorer, agents, warnings) };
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
