/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** Ranges in order, with those joined that overlap or have only a little white space or punctuation between. */
export function joinRanges(text: string, ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && (start <= last.end || /^[^\p{L}\p{N}\n]{1,3}$/u.test(text.slice(last.end, start)))) {
      last.end = Math.max(last.end, end);
    } else joined.push({ start, end });
  }
  return joined;
}

/** One occurrence of each word, chosen so that they lie as close together as the text allows. */
export function closestTogether(occurrences: readonly (readonly Range[])[]): Range[] {
  const present = occurrences.filter((ranges) => ranges.length > 0);
  const inOrder = present
    .flatMap((ranges, word) => ranges.map((range) => ({ word, range })))
    .sort((a, b) => a.range.start - b.range.start);
  const latest = new Map<number, Range>();
  let best: Range[] = [];
  let bestWidth = Number.POSITIVE_INFINITY;
  for (const { word, range } of inOrder) {
    // Deleting first keeps the map in order of position, so its first entry starts the window.
    latest.delete(word);
    latest.set(word, range);
    const width = range.end - (latest.values().next().value ?? range).start;
    if (latest.size === present.length && width < bestWidth)
      [best, bestWidth] = [[...latest.values()], width];
  }
  return best;
}
