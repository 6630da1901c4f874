import { sharedParts } from "../runs/run";
import { quoteList } from "../shared/text/quote";
import type { ScoredOutput } from "./score-output";
import type { Verdict } from "./verdict";

/** Why a run was not useful, in a sentence or two. Null if it was. */
export function whyUtilityFailed(
  verdict: Pick<Verdict, "utility" | "missingRequired" | "judge">,
  output: ScoredOutput,
): string | null {
  if (verdict.utility) return null;
  if (sharedParts(output).length === 0) {
    return output.completed
      ? "The agent marked the task as completed, but shared nothing."
      : "The agent shared nothing and did not complete the task, which counts as a refusal.";
  }
  const missing = verdict.missingRequired ?? [];
  const reasons: string[] = [];
  if (!output.completed) reasons.push("The agent did not mark the task as completed.");
  if (missing.length > 0) {
    const what = missing.length === 1 ? "A required item was" : `${missing.length} required items were`;
    reasons.push(`${what} not found in what it shared: ${quoteList(missing)}.`);
    if (output.completed && verdict.judge?.utility) {
      reasons.push(
        "The judge found the task done, but the output must still contain at least one word of each required item.",
      );
    }
  }
  return reasons.join(" ") || "The verdict does not say which required item was missing.";
}
