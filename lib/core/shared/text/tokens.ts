import { fold } from "./fold";
import type { Range } from "./range";
import { readValue } from "./values";
import { isStopWord, UNSPACED, WORD_CHARACTER } from "./words";

/** A word or a value. Its range points into the text as it was written. */
export interface Token extends Range {
  /** A `code` mixes letters and digits. An `unspaced` token is one character of a script without spaces. */
  kind: "word" | "code" | "time" | "number" | "unspaced";
  /** As written, folded. */
  text: string;
  meanings: string[];
  unit?: string;
}

/** A text, read once so that many items can be looked for in it. */
export interface Passage {
  source: string;
  tokens: Token[];
}

const TOKEN_START = /[\p{L}\p{N}\p{Sc}]/gu;
const UNSPACED_CHARACTER = new RegExp(String.raw`${UNSPACED}\p{M}*`, "vy");
const WORD = new RegExp(`(${WORD_CHARACTER}+(?:'t(?!${WORD_CHARACTER}))?)(?:'s(?!${WORD_CHARACTER}))?`, "vy");

/** Spellings of a unit, which mean it only after a number. "HR" in capitals is never an hour. */
const MEASURES = new Map([
  ["min", "minute"],
  ["mins", "minute"],
  ["h", "hour"],
  ["hr", "hour"],
  ["hrs", "hour"],
]);

export function readPassage(source: string): Passage {
  const folded = fold(source);
  const text = folded.text.replace(/(?<=\d{4}-\d\d-\d\d)t(?=\d\d:)|(?<![\p{L}\p{N}])v(?=\d+\.\d)/gu, " ");
  const tokens: Token[] = [];
  TOKEN_START.lastIndex = 0;
  for (let found = TOKEN_START.exec(text); found; found = TOKEN_START.exec(text)) {
    const read = readValue(text, found.index) ?? readWord(text, found.index);
    if (!read) continue;
    const { start, end } = folded.sourceRange(found.index, read.end);
    const { kind, meanings, unit } = read;
    const token: Token = { kind, meanings, unit, text: text.slice(found.index, read.end), start, end };
    const measure = tokens.at(-1)?.kind === "number" && MEASURES.get(source.slice(start, end));
    if (measure) token.meanings = [measure];
    tokens.push(token);
    TOKEN_START.lastIndex = read.end;
  }
  return { source, tokens };
}

function readWord(text: string, start: number): Omit<Token, "text" | "start"> | null {
  UNSPACED_CHARACTER.lastIndex = start;
  const character = UNSPACED_CHARACTER.exec(text)?.[0];
  if (character) return { kind: "unspaced", meanings: [character], end: start + character.length };
  WORD.lastIndex = start;
  const [whole, word] = WORD.exec(text) ?? [];
  if (!whole || !word) return null;
  const end = start + whole.length;
  if (/\d/.test(word)) return { kind: "code", meanings: [word], end };
  return { kind: "word", meanings: singulars(word.replace("'", "")), end };
}

/** English plurals. "taxes" can be "taxe" or "tax" for all that its spelling shows, so both are kept. */
function singulars(word: string): string[] {
  if (word.length < 4 || !word.endsWith("s") || word.endsWith("ss")) return [word];
  const forms = [word.slice(0, -1)];
  if (word.endsWith("ies")) forms.push(`${word.slice(0, -3)}y`);
  if (/(?:x|ch|sh|ss)es$/.test(word)) forms.push(word.slice(0, -2));
  return forms;
}

export function sameMeaning(a: Token, b: Token): boolean {
  if (a.unit && b.unit && a.unit !== b.unit) return false;
  return a.meanings.some((meaning) => b.meanings.includes(meaning));
}

/** Whether a token says something by itself: "the" and a lone letter do not. */
export function hasContent(token: Token): boolean {
  return token.kind !== "word" || (token.text.length > 1 && !isStopWord(token.text));
}
