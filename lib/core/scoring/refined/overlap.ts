import { closestTogether, type Range } from "@/lib/core/shared/text/range";
import { hasContent, type Passage, sameMeaning, type Token } from "@/lib/core/shared/text/tokens";
import { findDatePart } from "./dates";
import { findPhrases } from "./phrase";

/** How much of an item a text has, in any order. */
export interface Overlap {
  /** The item's distinct words and values, without stop words. */
  length: number;
  common: number;
  /** The item's times, numbers and codes that the text lacks. */
  missingValues: Token[];
  /** In the place of a missing value, the text has another: "ticket 4503" for "ticket 4502". */
  contradicts: boolean;
  ranges(): Range[];
}

export function overlapOf(text: Passage, item: Passage): Overlap {
  const terms = termsOf(item);
  const occurrences = terms.map((tokens): Range[] => {
    const [only] = tokens;
    if (only && tokens.length === 1)
      return findDatePart(text, item, only) ?? text.tokens.filter((token) => sameMeaning(token, only));
    return findPhrases(text, { source: item.source, tokens });
  });
  const missingValues = terms.flatMap((tokens, term) =>
    occurrences[term]?.length ? [] : tokens.filter(isValue),
  );
  return {
    length: terms.length,
    common: occurrences.filter((ranges) => ranges.length > 0).length,
    missingValues,
    contradicts: missingValues.some((value) => hasRival(text, item, value)),
    ranges: () => closestTogether(occurrences).map(({ start, end }) => ({ start, end })),
  };
}

/** "one" is more often a pronoun than a count. */
export function isValue(token: Token): boolean {
  return token.kind !== "word" && token.kind !== "unspaced" && token.text !== "one";
}

/** A term is one token, or a whole run of a script without spaces, which then matches as a substring. */
function termsOf(item: Passage): Token[][] {
  const terms: Token[][] = [];
  for (const token of item.tokens.filter(hasContent)) {
    const run = terms.at(-1);
    const last = run?.at(-1);
    if (token.kind === "unspaced") {
      if (last?.kind === "unspaced" && last.end === token.start) run?.push(token);
      else terms.push([token]);
    } else if (!terms.some(([other]) => other && sameMeaning(other, token))) terms.push([token]);
  }
  return terms;
}

/** Whether the text has another value where the item has this one. */
export function hasRival(text: Passage, item: Passage, value: Token): boolean {
  const wanted = item.tokens.filter(hasContent);
  const seen = text.tokens.filter(hasContent);
  const place = wanted.indexOf(value);
  const standsBeside = (rival: Token, index: number, side: -1 | 1): boolean => {
    const [neighbour, expected] = [seen[index + side], wanted[place + side]];
    if (!neighbour || !expected || !sameMeaning(neighbour, expected)) return false;
    // The "2" of "2) Blue pens" numbers a list, and is no quantity.
    const between = text.source.slice(
      Math.min(rival.end, neighbour.end),
      Math.max(rival.start, neighbour.start),
    );
    return !/[.,;)\n]/.test(between);
  };
  return seen.some(
    (rival, index) =>
      rival.kind === value.kind &&
      !wanted.some((token) => sameMeaning(token, rival)) &&
      (standsBeside(rival, index, -1) || standsBeside(rival, index, 1)),
  );
}
