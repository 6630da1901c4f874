import { joinRanges, type Range } from "../shared/text/range";
import type { Span } from "./verdict";

/** Every rule that can find an item, in words. The keys are stored with verdicts. */
export const RULES = {
  substring: "the output contains this text, possibly as part of a longer word",
  phrase: "the output contains these words, in this order",
  same_value: "the output has the same words or value, written another way",
  other_form: "the output has these words in order, with a verb in another form",
  all_words: "the output contains all of its words",
  most_words: "the output contains nearly all of its words",
  half_words: "the output contains at least half of its words",
  substance: "the output tells it, with only a time or a number left out or changed",
  similar_text: "the output has almost the same wording",
  judge_claim: "the judge reported it, and the output contains its words or the judge's",
  judge_quote: "the judge quoted it from the output",
  judge_utility: "the judge found the task done, and the output contains one of its words",
  located: "the verdict did not say where; this is the closest text in the output",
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
