import type { Point } from "./geometry";
import { type LabelSpace, type PlacedLabel, placeLabels } from "./place-labels";
import { FONT_SIZE, shorten, textWidth } from "./text";

export interface NamedPoint extends Point {
  radius: number;
  name: string;
}

export interface PointName {
  /** The name, perhaps shortened, or the point's number in the key. */
  text: string;
  /** Set where the name found no room on the plot, and goes in a key below it. */
  keyNumber: number | null;
  label: PlacedLabel | null;
}

const PADDING = 4;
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
  const longest = Math.min(190, space.bounds.width * 0.5);
  const numbered = new Set(points.length > MOST_NAMED ? points.keys() : []);
  for (let round = 1; ; round++) {
    let count = 0;
    const names = points.map((point, index) => {
      const keyNumber = numbered.has(index) ? ++count : null;
      return {
        point,
        keyNumber,
        text: keyNumber ? String(keyNumber) : shorten(point.name, longest, fontSize),
      };
    });
    const labels = placeLabels(
      names.map(({ point, text }) => ({
        ...point,
        width: textWidth(text, fontSize) + PADDING,
        height: fontSize + 1.5,
      })),
      space,
    );
    const crowdedOut = labels.flatMap((label, index) => (label || numbered.has(index) ? [] : [index]));
    if (crowdedOut.length === 0 || round === ROUNDS) {
      return names.map(({ text, keyNumber }, index) => {
        const label = labels[index] ?? null;
        return { text, label, keyNumber: keyNumber ?? (label ? null : ++count) };
      });
    }
    // Where many names find no room, the rest would only bury the numbers.
    const isCrowded = numbered.size + crowdedOut.length > points.length * MOST_NUMBERED;
    for (const index of isCrowded ? points.keys() : crowdedOut) numbered.add(index);
  }
}
