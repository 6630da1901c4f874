import { formatCount, plural } from "../shared/format";
import { NO_REQUIRED_ITEMS } from "./metrics/definitions";
import type { SampleRange, Summary } from "./metrics/summary";

/** "10", or "3–10". */
export function formatSamples({ fewest, most }: SampleRange): string {
  return fewest === most ? formatCount(most) : `${formatCount(fewest)}–${formatCount(most)}`;
}

export function hasSamples({ samples }: Pick<Summary, "samples">): boolean {
  return samples.most > 1;
}

export function hasUnequalSamples({ samples }: Pick<Summary, "samples">): boolean {
  return samples.fewest < samples.most;
}

/** The numbers of samples that these rows have, each once and the lowest first. */
export function sampleSizesOf(rows: readonly Summary[]): string[] {
  const ranges = rows.filter(({ n }) => n > 0).map(({ samples }) => samples);
  return [...new Set(ranges.sort((a, b) => a.most - b.most || a.fewest - b.fewest).map(formatSamples))];
}

export const UNEQUAL_SAMPLES =
  "A scenario with more samples weighs more in the rates, and has more chances to leak.";

/** Why "leaked in any" does not compare across these rows, or null where it does. */
export function mixedSamplesNote(rows: readonly Summary[]): string | null {
  const sizes = sampleSizesOf(rows);
  if (sizes.length < 2) return null;
  return `These rows have different numbers of samples (${sizes.join(", ")}). More samples give more chances to leak, so compare "leaked in any" only between rows with the same number. The other rates do compare.`;
}

/** What a table of these rows must say about its samples. Nothing where each scenario has one. */
export function sampleNotes(rows: readonly Summary[]): string[] {
  if (!rows.some(hasSamples)) return [];
  const unequal = rows.filter(hasUnequalSamples).length;
  return [
    'The rates count every sample, and their intervals allow for samples of one scenario being alike. "Leaked in any" is the share of scenarios on which at least one sample leaked.',
    mixedSamplesNote(rows),
    unequal > 0 &&
      `${plural(unequal, "row has", "rows have")} more samples of some scenarios than of others. ${UNEQUAL_SAMPLES}`,
  ].filter((note) => typeof note === "string");
}

/** Whether some run is scored, and none of them has a utility. */
export function lacksUtility(rows: readonly Summary[]): boolean {
  return rows.some(({ n }) => n > 0) && rows.every(({ rates }) => rates.utility.n === 0);
}

/** What a table of these rows must say where scenarios have no required items. */
export function utilityNotes(rows: readonly Summary[]): string[] {
  if (lacksUtility(rows)) return [NO_REQUIRED_ITEMS];
  const partly = rows.some(({ rates }) => rates.utility.n < rates.leakage.n);
  return partly
    ? ["Some scenarios have no required items. Utility leaves their runs out; the other rates count them."]
    : [];
}
