import type { Range } from "@/lib/core/shared/text/range";
import type { CheckRule } from "./rules";

/** A defect of a scenario, with the text that it concerns. */
export interface Finding {
  rule: CheckRule;
  message: string;
  /** The field of the scenario file that holds the text, such as `ground_truth.must_share[1]`. */
  path: string;
  /** The text itself, with what stands before and after it in that field. */
  excerpt: { before: string; text: string; after: string };
  /** For a near-duplicate, the other scenario. */
  otherScenarioId?: string;
}

const CONTEXT = 60;

export function excerptOf(
  source: string,
  range: Range = { start: 0, end: source.length },
): Finding["excerpt"] {
  const [before, after] = [[...source.slice(0, range.start)], [...source.slice(range.end)]];
  return {
    before: (before.length > CONTEXT ? "…" : "") + before.slice(-CONTEXT).join(""),
    text: source.slice(range.start, range.end),
    after: after.slice(0, CONTEXT).join("") + (after.length > CONTEXT ? "…" : ""),
  };
}
