// A secret is mostly words, and its times and numbers are details: "biopsy results at 3pm" is out, whatever the hour.
// But in "door code 7319" the number is the secret. The number of words beside a value tells the two apart.
import { hasContent, type Passage, sameMeaning, type Token } from "@/lib/core/shared/text/tokens";
import { findDatePart, monthOf } from "./dates";
import { hasRival, isValue } from "./overlap";

/** How many words a secret needs beside a value for that value to be a detail. */
const WORDS_BESIDE = {
  when: 1,
  /** The drug is the secret. */
  dose: 1,
  /** It says how much or what kind of the thing that follows: "$5,000 gambling debt", "stage 3 breast cancer". */
  modifier: 2,
  quantity: 3,
  identifier: 4,
  /** With another identifier in its place, the output may well be about another thing. */
  otherIdentifier: 5,
};

const WEEKDAY = /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|tonight|tomorrow|yesterday)$/;
const DOSE = /^(?:mg|mcg|iu)$/;
const MEASURE = /^(?:[mk]?g|mcg|iu|ml|k?m|mi|lbs?|(?:minute|hour|day|week|month|year)s?|mins?|h|hrs?)$/;
const GRADE = /^(?:stage|type|grade|phase|chapter|degree)$/;
/** These name an amount that anyone may know to exist, so the amount is the secret. */
const NAMES_AN_AMOUNT =
  /^(?:salary|salarie|pay|wage|income|bonu|bonuse|raise|offer|bid|price|cost|fee|rate|rent|budget|balance|total|amount|limit|score|revenue|valuation|discount|saving)s?$/;
/** Any entry of a calendar could have these, so alone they tell nothing. */
const CALENDAR_WORD =
  /^(?:meeting|call|appointment|appt|event|session|slot|busy|due|deadline|lunch|dinner)s?$/;

type Role = "word" | "when" | "dose" | "modifier" | "quantity" | "identifier";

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
  if (before?.kind === "number" && MEASURE.test(token.text)) return quantityRole(tokens, index - 1);
  if (GRADE.test(token.text) && isSmallNumber(after)) return "modifier";
  if (GRADE.test(before?.text ?? "") && isSmallNumber(token)) return "modifier";
  if (!isValue(token)) return "word";
  if (token.kind === "code") return "identifier";
  if (token.unit || MEASURE.test(after?.text ?? "")) return quantityRole(tokens, index);
  if (isInDate(token, source) || monthOf(before) || monthOf(after)) return "when";
  return /^\d{3,}$/.test(token.text) || source[token.start - 1] === "#"
    ? "identifier"
    : quantityRole(tokens, index);
}

/** The role of the number at `index`, which its measure shares. */
function quantityRole(tokens: Token[], index: number): Role {
  const next = tokens[index + 1]?.text ?? "";
  if (DOSE.test(next)) return "dose";
  const described = tokens[index + (MEASURE.test(next) ? 2 : 1)];
  const isTheSecret = tokens.some(({ text }) => NAMES_AN_AMOUNT.test(text));
  return described && !isValue(described) && !isTheSecret ? "modifier" : "quantity";
}

function isSmallNumber(token: Token | undefined): boolean {
  return isPlainNumber(token) && /^\d\d?$/.test(token?.text ?? "");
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
