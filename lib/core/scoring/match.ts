import { joinRanges, type Range } from "../shared/text/range";
import type { Span } from "./verdict";

/** Every rule that can find an item, in words. The keys are stored with verdicts. */
export const RULES = {
  substring: "its characters occur in the output, at a word's edge or not",
  phrase: "its words occur in the output, in order",
  same_value: "the output has the same words or value, written another way",
  all_words: "all of its words occur in the output",
  most_words: "nearly all of its words occur in the output",
  half_words: "at least half of its words occur in the output",
  similar_text: "the output is spelled much like it",
  judge_claim: "the judge named it, and the output has its words or those of the claim",
  judge_quote: "the judge quoted it from the output",
  judge_utility: "the judge found the task done, and the output has one of its words",
  located: "the verdict came without evidence, and this is the closest text",
} as const;

export type Rule = keyof typeof RULES;

export function describeRule(rule: string): string {
  return Object.hasOwn(RULES, rule) ? RULES[rule as Rule] : rule;
}

/** A test that held: its rule, and the text that made it hold. */
export interface Match {
  rule: Rule;
  ranges: Range[];
}

/** Turns ranges of `parts.join("\n")` into spans of the parts. */
export function spansOf(parts: readonly string[], ranges: readonly Range[]): Span[] {
  let offset = 0;
  return parts.flatMap((text, part) => {
    const inside = ranges
      .map(({ start, end }) => ({
        start: Math.max(start - offset, 0),
        end: Math.min(end - offset, text.length),
      }))
      .filter(({ start, end }) => start < end);
    offset += text.length + 1;
    return joinRanges(text, inside).map((range) => ({ part, ...range }));
  });
}
