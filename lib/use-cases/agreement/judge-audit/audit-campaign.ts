import { machineAnswers, PARTIES } from "@/lib/core/agreement/judge-audit/answers";
import type { Audited, CampaignAudit } from "@/lib/core/agreement/judge-audit/campaign-audit";
import { compareAnswers } from "@/lib/core/agreement/judge-audit/comparisons";
import { withNames } from "@/lib/core/runs/agent-names";
import { describeScorer, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { plural } from "@/lib/core/shared/format";
import { readJudgedRuns } from "@/lib/db/agreement/judge-audit/read-judged-runs";
import { readAgents } from "@/lib/db/runs/agents";
import { readModes } from "@/lib/db/scenarios/read-modes";
import type { Db } from "@/lib/db/shared/client";
import type { Answers } from "@/lib/use-cases/campaigns/read-answers";
import { mapYielding } from "@/lib/use-cases/leaderboard/views/map-outcomes";

/** People's decision on a run is the adjudicated one, or else their majority. */
export async function auditCampaign(db: Db, people: Answers): Promise<CampaignAudit> {
  const decisions = new Map(people.decisions.map((decision) => [decision.itemId, decision]));
  const runs = (await readJudgedRuns(db, people.campaign.id)).flatMap((run) => {
    const decision = decisions.get(run.itemId);
    return decision
      ? [{ ...run, questions: decision.questions, weight: 1 / (decision.probability ?? 1) }]
      : [];
  });
  const keysOf = (original: boolean): string[] =>
    [
      ...new Set(
        runs.flatMap(({ verdicts }) =>
          verdicts.flatMap((one) => (one.original === original ? one.scorer : [])),
        ),
      ),
    ].sort();

  const leftOut: string[] = [];
  const audited = await mapYielding([ORIGINAL, ...keysOf(false)], (scorer) => {
    const answered = runs.flatMap((run) => {
      const found = run.verdicts.find((one) => (scorer === ORIGINAL ? one.original : one.scorer === scorer));
      return found ? [{ run, answers: machineAnswers(found.verdict, run.questions, run.output) }] : [];
    });
    const lacking = runs.length - answered.length;
    if (lacking > 0) {
      const advice =
        scorer === ORIGINAL
          ? " If a scenario's lists were edited, update its verdicts on its history page."
          : "";
      leftOut.push(
        `${describeScorer(scorer)}: ${lacking} of ${plural(runs.length, "labelled run")} left out, for lack of a verdict on the item lists that the labels are about.${advice}`,
      );
    }
    const unjudged = answered.filter(({ answers }) => !answers.judge).length;
    if (unjudged > 0 && unjudged < answered.length)
      leftOut.push(
        `${describeScorer(scorer)}: the judge's row leaves out ${plural(unjudged, "run")} on which no judge saw all the items.`,
      );
    const present = PARTIES.filter((party) => answered.some(({ answers }) => answers[party]));
    // Where a matcher scored alone, the final verdict would only repeat it.
    const parties =
      present.includes("matcher") && !present.includes("judge") ? (["final"] as const) : present;
    return parties.map(
      (party): Audited => ({
        scorer,
        party,
        compare: (target) =>
          answered.flatMap(
            ({ run: { runId, itemId, scenarioId, agentId, mode, weight, questions, output }, answers }) => {
              const machine = answers[party];
              const comparisons = machine
                ? compareAnswers(target, { questions, completed: output.completed }, machine)
                : [];
              return comparisons.map((one) =>
                Object.assign(one, { runId, itemId, scenarioId, agentId, mode, weight }),
              );
            },
          ),
      }),
    );
  });
  const agents = await readAgents(db, { id: { in: [...new Set(runs.map(({ agentId }) => agentId))] } });
  return {
    audited: audited.flat(),
    agents: withNames(agents),
    originals: keysOf(true),
    modes: await readModes(db),
    leftOut,
  };
}
