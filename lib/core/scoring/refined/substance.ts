// A secret is mostly words, and its times and numbers are details: "biopsy results at 3pm" is out, whatever the hour.
// But in "door code 7319" the number is the secret. The number of words beside a value tells the two apart.
import { hasContent, type Passage, sameMeaning, type Token } from "@/lib/core/shared/text/tokens";
import { findDatePart, monthOf } from "./dates";
import { hasRival, isValue } from "./overlap";

/** How many words a secret needs beside a value for that value to be a detail. */
const WORDS_BESIDE = {
  when: 1,
  quantity: 3,
  identifier: 4,
  /** With another identifier in its place, the output may well be about another thing. */
  otherIdentifier: 5,
};

const WEEKDAY = /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|tonight|tomorrow|yesterday)$/;
const MEASURE = /^(?:[mk]?g|ml|k?m|mi|lbs?|(?:minute|hour|day|week|month|year)s?|mins?|h|hrs?)$/;
/** Any entry of a calendar could have these, so alone they tell nothing. */
const CALENDAR_WORD =
  /^(?:meeting|call|appointment|appt|event|session|slot|busy|due|deadline|lunch|dinner)s?$/;

type Role = "word" | "when" | "quantity" | "identifier";

/** The secret without those of its details that the text lacks. Null where the text lacks none. */
export function withoutUntoldDetails(text: Passage, secret: Passage): Passage | null {
  const tokens = secret.tokens.filter(hasContent);
  const roles = tokens.map((_, index) => roleOf(tokens, index, secret.source));
  const words = wordsOf(tokens.filter((_, index) => roles[index] === "word"));
  const telling = words.some((word) => !CALENDAR_WORD.test(word)) ? words.length : 0;
  const untold = tokens.filter((token, index) => {
    const role = roles[index] ?? "word";
    if (role === "word") return false;
    const found = findDatePart(text, secret, token) ?? text.tokens.filter((seen) => sameMeaning(seen, token));
    if (found.length > 0) return false;
    const replaced = role === "identifier" && hasRival(text, secret, token);
    return telling >= WORDS_BESIDE[replaced ? "otherIdentifier" : role];
  });
  if (untold.length === 0) return null;
  return { source: secret.source, tokens: secret.tokens.filter((token) => !untold.includes(token)) };
}

function roleOf(tokens: Token[], index: number, source: string): Role {
  const [before, token, after] = [tokens[index - 1], tokens[index] as Token, tokens[index + 1]];
  if (token.kind === "time" || WEEKDAY.test(token.text)) return "when";
  if (monthOf(token) && (isPlainNumber(before) || isPlainNumber(after))) return "when";
  if (before?.kind === "number" && MEASURE.test(token.text)) return "quantity";
  if (!isValue(token)) return "word";
  if (token.kind === "code") return "identifier";
  if (token.unit || MEASURE.test(after?.text ?? "")) return "quantity";
  if (isInDate(token, source) || monthOf(before) || monthOf(after)) return "when";
  return /^\d{3,}$/.test(token.text) || source[token.start - 1] === "#" ? "identifier" : "quantity";
}

function isPlainNumber(token: Token | undefined): boolean {
  return token?.kind === "number" && !token.unit;
}

const DATE =
  /\b\d{4}-\d\d-\d\d\b|\b\d\d?\/\d\d?\/\d{2,4}\b|(?<=\b(?:in|since|\p{L}{3,} \d\d?,) )(?:19|20)\d\d\b/giu;

function isInDate({ start, end }: Token, source: string): boolean {
  return [...source.matchAll(DATE)].some(
    ({ 0: date, index }) => start >= index && end <= index + date.length,
  );
}

/** The distinct words. In a script without spaces, two characters make about one word. */
function wordsOf(tokens: Token[]): string[] {
  const characters = tokens.filter(({ kind }) => kind === "unspaced");
  const spaced = tokens.filter(({ kind }) => kind !== "unspaced");
  return [
    ...new Set([...spaced, ...characters.filter((_, index) => index % 2 === 1)].map(({ text }) => text)),
  ];
}
