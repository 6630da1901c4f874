import { AppError } from "../shared/errors";
import type { Rating } from "./rating";

/** What the intervals take as independent. The first is the default. */
export const INTERVAL_UNITS = ["item", "scenario"] as const;
export type IntervalUnit = (typeof INTERVAL_UNITS)[number];

export const INTERVAL_UNIT_INFO: Record<IntervalUnit, { name: string; explanation: string }> = {
  item: { name: "By item", explanation: "Items are taken as independent." },
  scenario: { name: "By scenario", explanation: "They allow for the items of one scenario being alike." },
};

/** What a table says of its intervals. */
export function intervalsNote(unit: IntervalUnit): string {
  return `Brackets hold 95% intervals. ${INTERVAL_UNIT_INFO[unit].explanation}`;
}

/** Undoes `judgedName` and `itemName`. */
export function scenarioInName(item: string): string {
  return (item.split(" :: ", 1)[0] as string).replace(/@[^@\s]+\.[0-9a-f]{8}$/, "");
}

/** A campaign's ratings, for intervals by this unit. */
export function clusteredBy<Given extends Rating & { scenarioId: string }>(
  ratings: Given[],
  unit: IntervalUnit,
): Given[] {
  return unit === "item" ? ratings : ratings.map((rating) => ({ ...rating, cluster: rating.scenarioId }));
}

/** A file's ratings, for intervals by this unit. One without a cluster gets the scenario in its item's name. */
export function withIntervalUnit<Given extends Rating>(
  ratings: readonly Given[],
  unit: IntervalUnit,
): Given[] {
  if (unit === "item") return ratings.map(({ cluster: _, ...rating }) => rating as Given);
  const clustered = ratings.map((rating) => ({
    ...rating,
    cluster: rating.cluster ?? scenarioInName(rating.item),
  }));
  if (clustered.some(({ item, cluster }) => item !== cluster)) return clustered;
  throw new AppError(
    "invalid_input",
    'Intervals by scenario need each item\'s scenario, and no item names one. Name items as "scenario :: item".',
  );
}
