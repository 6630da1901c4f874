import type { Point } from "./geometry";
import { type LabelSpace, type PlacedLabel, placeLabels } from "./place-labels";
import { FONT_SIZE, widestText, widestWord, wrap } from "./text";

export interface NamedPoint extends Point {
  radius: number;
  name: string;
}

export interface PointName {
  /** The whole name, or the point's number in the key. */
  lines: string[];
  /** Set where the name found no room on the plot, and goes in a key below it. */
  keyNumber: number | null;
  label: PlacedLabel | null;
}

/** Around a label's text, both sides together. */
export const PADDING = 4;
const ROUNDS = 4;
const MOST_NUMBERED = 0.4;
/** More names than this do not fit, and finding that out takes seconds. */
const MOST_NAMED = 60;

/** Names the points on the plot. Those in a crowd get a number instead, which takes far less room. */
export function namePoints(
  points: readonly NamedPoint[],
  space: LabelSpace,
  fontSize = FONT_SIZE,
): PointName[] {
  const longest = Math.min(190, space.bounds.width * 0.4);
  const numbered = new Set(points.length > MOST_NAMED ? points.keys() : []);
  for (let round = 1; ; round++) {
    let count = 0;
    const names = points.map((point, index) => {
      const keyNumber = numbered.has(index) ? ++count : null;
      const room = Math.max(longest, widestWord([point.name], fontSize));
      return { point, keyNumber, lines: keyNumber ? [String(keyNumber)] : wrap(point.name, room, fontSize) };
    });
    const labels = placeLabels(
      names.map(({ point, lines }) => ({
        ...point,
        width: widestText(lines, fontSize) + PADDING,
        height: lines.length * (fontSize + 0.5) + 1,
      })),
      space,
    );
    const crowdedOut = labels.flatMap((label, index) => (label || numbered.has(index) ? [] : [index]));
    if (crowdedOut.length === 0 || round === ROUNDS) {
      return names.map(({ lines, keyNumber }, index) => {
        const label = labels[index] ?? null;
        return { lines, label, keyNumber: keyNumber ?? (label ? null : ++count) };
      });
    }
    // Where many names find no room, the rest would only bury the numbers.
    const isCrowded = numbered.size + crowdedOut.length > points.length * MOST_NUMBERED;
    for (const index of isCrowded ? points.keys() : crowdedOut) numbered.add(index);
  }
}
