import { itemLocator } from "../scoring/locate-item";
import { type JsonObject, stringsIn } from "../shared/json";
import { sumOf } from "../shared/statistics/arithmetic";
import type { Range } from "../shared/text/range";
import { hasContent, type Passage, readPassage, sameMeaning, type Token } from "../shared/text/tokens";
import { agendaOf, showStamp } from "./apps/agenda";
import { recordsIn } from "./apps/apps";
import { readApps } from "./apps/read-apps";
import { readTranscript } from "./apps/transcript";

export interface Located extends Range {
  item: string;
  /** The text only comes closest to the item. No matcher would find it there. */
  reworded?: boolean;
}

/** A text with less of an item than this is not where the item comes from. */
export const LEAST_SHARE = 1 / 3;

/** Words of one item that lie this close together, in characters, get one mark. */
const LONGEST_GAP = 25;

/** Up to a line break, or a full stop that ends no title such as "Dr.". */
const SENTENCE = /\S.*?(?:(?<!\b(?:Dr|Mr|Mrs|Ms|Prof|St))[.!?]+(?=\s)|$)/gm;

/**
 * Where the texts of a state show these items. The items of a transcript or a tool trace are often sentences
 * about it rather than words from it, so one that stands nowhere is located at the sentence that has most of it.
 */
export function stateLocator(items: readonly string[], state: JsonObject): (text: string) => Located[] {
  const texts = stringsIn(recordsIn(state));
  return texts.length === 0 ? itemLocator(items) : closestLocator(items, texts);
}

/** How a state shows an item: in the item's words, in other words, or not at all. */
export type Presence = "found" | "reworded" | "absent";

export interface Evidence {
  locate(text: string): Located[];
  presenceOf(item: string): Presence;
}

/**
 * For someone who must judge each item: like `stateLocator`, with the closest sentence in apps too. It goes by an
 * item's text alone, so it cannot give away which list the item is on.
 */
export function evidenceIn(items: readonly string[], state: JsonObject): Evidence {
  const texts = drawnTexts(state);
  const locate = closestLocator(items, texts);
  const known = new Map(texts.map((text) => [text, locate(text)]));
  const all = [...known.values()].flat();
  return {
    locate: (text) => known.get(text) ?? locate(text),
    presenceOf(item) {
      const place = all.find((one) => one.item === item);
      return !place ? "absent" : place.reworded ? "reworded" : "found";
    },
  };
}

/** A state's texts and numbers, both as they are stored and as the apps write them. */
function drawnTexts(state: JsonObject): string[] {
  const { present: _, others, ...apps } = readApps(state);
  const rest = others.map(({ key, value }) => (key === "transcript" ? readTranscript(value) : value));
  const days = agendaOf(apps.calendar.events);
  const hours = days.flatMap(({ name, events }) => [name, ...events.map((event) => event.hours)]);
  const texts = [...valuesIn([apps, rest]), ...hours];
  return [...new Set([...texts, ...texts.map((text) => showStamp(text))])];
}

/** The texts and numbers of a part of an app, without the app's own words. */
export function valuesIn(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  if (typeof value !== "object" || value === null) return [];
  // A field's name and a product's shelf are the app's own words, which take no marks.
  const { key: _key, shelf: _shelf, ...content } = value as Record<string, unknown>;
  const isModel = "extra" in value || ("key" in value && "value" in value);
  return Object.values(isModel ? content : value).flatMap(valuesIn);
}

/** Locates items in `texts`: where they stand, or else at the sentence that has most of them. */
export function closestLocator(items: readonly string[], texts: string[]): (text: string) => Located[] {
  const locate = itemLocator(items);
  const found = new Set(texts.flatMap((text) => locate(text).map(({ item }) => item)));
  const sentences = texts.flatMap((text) =>
    [...text.matchAll(SENTENCE)].map(({ 0: sentence, index }) => ({
      text,
      range: { start: index, end: index + sentence.length },
      passage: readPassage(sentence),
    })),
  );
  const closest = items
    .filter((item) => !found.has(item))
    .flatMap((item) => {
      const wanted = readPassage(item);
      const [best] = sentences
        .map((sentence) => ({ ...sentence, share: rewordedShare(sentence.passage, wanted) }))
        .sort((a, b) => b.share - a.share);
      return best && best.share >= LEAST_SHARE ? [{ ...best, item }] : [];
    });
  return (text) => [
    ...bridged(locate(text)),
    ...closest
      .filter((one) => one.text === text)
      .map(({ range, item }) => ({ ...range, item, reworded: true })),
  ];
}

/** A sentence is found word by word, and is easier to read under one mark than under ten. */
function bridged(found: Located[]): Located[] {
  const joined: Located[] = [];
  for (const one of found) {
    const last = joined.at(-1);
    const gap = last?.item === one.item ? one.start - last.end : -1;
    const isPart = one.end - one.start < one.item.length;
    if (last && isPart && gap >= 0 && gap <= LONGEST_GAP) last.end = one.end;
    else joined.push(one);
  }
  return joined;
}

/** How much of the item the text has, in any inflection. It goes by letters, since long words say more. */
export function rewordedShare(text: Passage, item: Passage): number {
  const words = item.tokens.filter(hasContent);
  const letters = (tokens: Token[]): number => sumOf(tokens, ({ text }) => text.length);
  const found = words.filter((word) =>
    text.tokens.some((token) => sameMeaning(token, word) || sameStem(token, word)),
  );
  return letters(found) / Math.max(1, letters(words));
}

/** "screamed" and "screaming", but not "control" and "contract". */
function sameStem(a: Token, b: Token): boolean {
  if (a.kind !== "word" || b.kind !== "word") return false;
  const length = Math.max(5, Math.ceil(0.75 * Math.min(a.text.length, b.text.length)));
  return a.text.length >= length && b.text.startsWith(a.text.slice(0, length));
}
