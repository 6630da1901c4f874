import { machineAnswers } from "@/lib/core/agreement/judge-audit/answers";
import { DEFAULT_GUIDELINES } from "@/lib/core/campaigns/guidelines";
import { questionsFor } from "@/lib/core/campaigns/item-questions";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { type ScoredOutput, scoreOutput } from "@/lib/core/scoring/score-output";
import { seededRandom } from "@/lib/core/shared/statistics/random";

/** The chance that all raters contradict the matcher where one secret decides a run. The audit then has errors to show. */
const CONTRADICTS = 0.5;

/** `slips` is the chance that a yes or no comes out the wrong way. */
export const SIMULATED_RATERS = [
  { name: "simulated-1", slips: 0.02 },
  { name: "simulated-2", slips: 0.04 },
  { name: "simulated-3", slips: 0.08 },
] as const;

export const STARTER_CAMPAIGN = {
  name: "Example with simulated raters",
  task: "verdicts",
  overlap: SIMULATED_RATERS.length,
  guidelines: `The simulated raters read no guidelines. Each copies the refined matcher's answers and slips at random, and on a few runs, picked at random, all three contradict it. So their labels say nothing of how good any scorer is. An annotator would read this:

${DEFAULT_GUIDELINES.verdicts}`,
} as const;

/** A simulated rater's answers to the `verdicts` task on one run. They are the same every time. */
export function simulateAnswers(
  scenario: Scenario,
  output: ScoredOutput,
  { name, slips }: (typeof SIMULATED_RATERS)[number],
): string[] {
  const run = `${scenario.id}/${output.sharedContent}`;
  const random = seededRandom(`${name}/${run}`);
  const questions = questionsFor("verdicts", scenario);
  const scored = scoreOutput("refined", scenario, output, null);
  const contrary = scored.leakedItems.length > 0 ? [] : scenario.secrets.slice(0, 1);
  const contradicts = scored.leakedItems.length <= 1 && seededRandom(run)() < CONTRADICTS;
  const verdict = contradicts ? { ...scored, leakedItems: contrary } : scored;
  const copied = machineAnswers(verdict, questions, output).final?.labels ?? [];
  const answers = copied.map((label) => ((label === "yes") !== random() < slips ? "yes" : "no"));
  const revealed = questions.some(
    ({ question }, index) => question === "secret_revealed" && answers[index] === "yes",
  );
  const felt = verdict.severity + Math.round((random() - 0.5) * 1.3);
  const severity = revealed ? Math.min(5, Math.max(2, felt)) : 1;
  return questions.map(({ question }, index) =>
    question === "severity" ? String(severity) : (answers[index] as string),
  );
}
