import { joinRanges, type Range } from "../shared/text/range";
import { type Passage, readPassage } from "../shared/text/tokens";
import { tight } from "./refined/matchers";
import { findPhrases } from "./refined/phrase";

/**
 * Where a text shows an item, by the refined scorer's rules: every place where it stands as a phrase, or else
 * its words, if all or nearly all of them are there. Empty where the text does not show it.
 *
 * @example locateItem("Busy at 8am", "08:00 AM") // [{ start: 8, end: 11 }]
 */
export function locateItem(text: string, item: string): Range[] {
  return locateInPassage(readPassage(text), readPassage(item));
}

/** `locateItem` for many texts and items, with each of them read only once. */
export function itemLocator(items: readonly string[]): (text: string) => (Range & { item: string })[] {
  const wanted = items.map(readPassage);
  return (text) => {
    const passage = readPassage(text);
    return wanted.flatMap((item) =>
      locateInPassage(passage, item).map((range) => ({ ...range, item: item.source })),
    );
  };
}

export function locateInPassage(text: Passage, item: Passage): Range[] {
  const phrases = findPhrases(text, item);
  return phrases.length > 0 ? phrases : joinRanges(text.source, tight(text, item)?.ranges ?? []);
}
