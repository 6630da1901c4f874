import { randomIndex, seededRandom } from "@/lib/core/shared/statistics/random";
import type { ItemKind } from "../campaign";
import type { Progress } from "./assignment";

/** Where one person stands in a campaign. What is "left" includes the item that they have open. */
export interface Standing {
  /** Answers of every kind. */
  answered: number;
  regularDone: number;
  regularLeft: number;
  /** Answered or skipped. */
  goldDone: number;
  goldLeft: number;
  practiceLeft: number;
  quota: number | null;
  goldEvery: number;
}

export function quotaLeft({ quota, regularDone }: Standing): number {
  return Math.max(0, (quota ?? Number.POSITIVE_INFINITY) - regularDone);
}

/**
 * The kinds of item to try next, best first. Practice comes before all else. Each block of `goldEvery`
 * regular items holds one gold item, at a place that depends on `seed`, or last if the queue runs dry.
 */
export function kindsToTry(standing: Standing, seed: string): ItemKind[] {
  const { regularDone, goldDone, goldEvery, practiceLeft } = standing;
  const block = Math.floor(regularDone / goldEvery);
  const place = randomIndex(seededRandom(`${seed}/${block}`), goldEvery);
  const goldDue = block + (regularDone % goldEvery > place ? 1 : 0);
  const kinds: (ItemKind | false)[] = [
    practiceLeft > 0 && "practice",
    goldDone < goldDue && goldOwed(standing, regularDone) > 0 && "gold",
    quotaLeft(standing) > 0 && "regular",
    goldOwed(standing, regularDone) > 0 && "gold",
  ];
  return kinds.filter((kind) => kind !== false);
}

/** A gold item moves both numbers as a regular one does, so that they do not give it away. */
export function progressOf(standing: Standing): Progress {
  const regular = Math.min(standing.regularLeft, quotaLeft(standing));
  const gold = goldOwed(standing, standing.regularDone + regular);
  return { done: standing.answered, left: standing.practiceLeft + regular + gold };
}

function goldOwed({ goldDone, goldLeft, goldEvery }: Standing, regular: number): number {
  return Math.max(0, Math.min(goldLeft, Math.ceil(regular / goldEvery) - goldDone));
}
