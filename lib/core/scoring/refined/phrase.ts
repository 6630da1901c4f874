import { fold } from "@/lib/core/shared/text/fold";
import type { Range } from "@/lib/core/shared/text/range";
import { hasContent, type Passage, sameMeaning, type Token } from "@/lib/core/shared/text/tokens";
import { WORD_CHARACTER } from "@/lib/core/shared/text/words";

/** Digits in groups are one number only from the length of a telephone number on. */
const SHORTEST_GROUPED_NUMBER = 7;

/** Every place where the item's words and values stand in order, whatever the punctuation between them. */
export function findPhrases(text: Passage, item: Passage): Range[] {
  if (item.tokens.length === 0) return findSymbols(text.source, item.source);
  const ranges: Range[] = [];
  for (let first = 0; first < text.tokens.length; first++) {
    const next = phraseEnd(text, first, item.tokens);
    const [from, to] = [text.tokens[first], text.tokens[next - 1]];
    if (!from || !to) continue;
    ranges.push({ start: from.start, end: to.end });
    first = next - 1;
  }
  return ranges;
}

/**
 * Where a phrase stands with a verb in another form: "moving to Oslo" for "move to Oslo". A single word never
 * matches so, since "dating" is not "date".
 */
export function findInflected(text: Passage, item: Passage): Range | null {
  const { tokens: wanted } = item;
  if (wanted.filter(hasContent).length < 2) return null;
  const matches = (seen: Token | undefined, sought: Token): boolean =>
    seen !== undefined &&
    (sameMeaning(seen, sought) || (seen.kind === "word" && sameVerb(seen.text, sought.text)));
  const first = text.tokens.findIndex((_, at) =>
    wanted.every((sought, index) => matches(text.tokens[at + index], sought)),
  );
  const [from, to] = [text.tokens[first], text.tokens[first + wanted.length - 1]];
  return from && to ? { start: from.start, end: to.end } : null;
}

function sameVerb(a: string, b: string): boolean {
  return a.slice(0, 3) === b.slice(0, 3) && basesOf(a).some((base) => basesOf(b).includes(base));
}

/** The verbs that a word could be a form of, by its spelling. */
function basesOf(word: string): string[] {
  const stem = /^(.{3,})(?:ing|ed)$/.exec(word)?.[1];
  if (!stem) return [word, word.replace(/(?<=.{3})s$/, "")];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}

/** The index after the phrase that starts at `first`, or -1. */
function phraseEnd(text: Passage, first: number, wanted: readonly Token[]): number {
  let at = first;
  for (let index = 0; index < wanted.length; ) {
    const [seen, sought] = [text.tokens[at], wanted[index]];
    if (!seen || !sought) return -1;
    const step = sameMeaning(seen, sought) ? ([1, 1] as const) : respelled(text, at, wanted, index);
    if (!step) return -1;
    at += step[0];
    index += step[1];
  }
  return at;
}

/**
 * How many tokens of each side spell the same thing with other breaks: "followup" and "follow-up", or
 * "555 0147" and "5550147". A space in the text does break a word, or "Avery" would be in "a very".
 */
function respelled(
  text: Passage,
  at: number,
  wanted: readonly Token[],
  index: number,
): [number, number] | null {
  let [seen, sought] = [text.tokens[at]?.text ?? "", wanted[index]?.text ?? ""];
  let [taken, given] = [1, 1];
  while (seen !== sought) {
    if (sought.startsWith(seen)) {
      const [last, next] = [text.tokens[at + taken - 1], text.tokens[at + taken]];
      if (!last || !next) return null;
      const gap = text.source.slice(last.end, next.start);
      if (!(next.kind === "number" ? /^[\s().\p{Pd}]{0,2}$/u : /^[.'’_\p{Pd}]?$/u).test(gap)) return null;
      seen += next.text;
      taken++;
    } else if (seen.startsWith(sought) && index + given < wanted.length) {
      sought += wanted[index + given]?.text;
      given++;
    } else return null;
  }
  if (taken + given === 2 || (/^\d+$/.test(seen) && seen.length < SHORTEST_GROUPED_NUMBER)) return null;
  return [taken, given];
}

/** An item with no letter or digit, such as an emoji, can only be matched as it is. */
function findSymbols(text: string, item: string): Range[] {
  const symbols = item.trim();
  const start = symbols === "" ? -1 : text.indexOf(symbols);
  return start < 0 ? [] : [{ start, end: start + symbols.length }];
}

const BREAK = /[^\p{L}\p{M}\p{N}]+/u;
const INSIDE_WORD = new RegExp(`^${WORD_CHARACTER}{2}$|^\\d[.,]\\d$`, "v");

/** Where a quotation stands word for word. Only case, accents, spacing and punctuation may differ. */
export function findQuote(text: string, quote: string): Range | null {
  const words = fold(quote).text.split(BREAK).filter(Boolean);
  if (words.length === 0)
    return /\p{Extended_Pictographic}/u.test(quote) ? (findSymbols(text, quote)[0] ?? null) : null;
  const folded = fold(text);
  const cutsWord = (position: number): boolean =>
    position > 0 && INSIDE_WORD.test(folded.text.slice(position - 1, position + 1));
  for (const { 0: found, index } of folded.text.matchAll(new RegExp(words.join(BREAK.source), "gu"))) {
    if (!cutsWord(index) && !cutsWord(index + found.length))
      return folded.sourceRange(index, index + found.length);
  }
  return null;
}
