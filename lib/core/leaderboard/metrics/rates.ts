import { clusteredProportion, TOO_FEW_SEEDS } from "@/lib/core/shared/statistics/clustered";
import type { Count, Interval, Rate } from "@/lib/core/shared/statistics/estimate";
import { bootstrapProportion, clopperPearson, wilson } from "@/lib/core/shared/statistics/proportion";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { byMetric, definitionOf, type Metric, type MetricDefinition } from "./definitions";
import type { OutcomeFacts } from "./outcome";
import { DEFAULT_RATE_SETTINGS, type RateSettings } from "./settings";
import { isIn, SUBSETS } from "./subsets";

/** An outcome, or `count` outcomes with the same facts. Clustered intervals need the `seed`. */
export type Group = OutcomeFacts & { count?: number; seed?: string };

export type Rates = Record<Metric, Rate>;

export type Fraction = Pick<MetricDefinition, "numerator" | "denominator">;

/** `k` out of `n` with its Wilson interval, for counts that are not one of the metrics. */
export function rateOfCount(count: Count, reasonIfEmpty = "There are no runs to count."): Rate {
  const { k, n } = count;
  if (n === 0) return { k, n, rate: null, lo: null, hi: null, reason: reasonIfEmpty };
  return { k, n, rate: k / n, ...wilson(count) };
}

/** The four rates of a set of runs. */
export function ratesOf(groups: readonly Group[], settings = DEFAULT_RATE_SETTINGS): Rates {
  return byMetric((metric) => rateOf(definitionOf(metric, settings.engaged), groups, settings));
}

/** Any one subset over another, such as `{ numerator: "completed_leak", denominator: "scored" }`. */
export function rateOf(fraction: Fraction, groups: readonly Group[], settings = DEFAULT_RATE_SETTINGS): Rate {
  const count = countOf(fraction, groups);
  const rate = rateOfCount(count, `No run is ${SUBSETS[fraction.denominator].name.toLowerCase()}.`);
  if (count.n === 0) return rate;
  switch (settings.interval) {
    case "wilson":
      return rate;
    case "exact":
      return { ...rate, ...clopperPearson(count) };
    case "bootstrap":
      return { ...rate, ...bootstrapFor(settings)(count) };
    case "cluster": {
      const interval = clusteredProportion([...countsBySeed(fraction, groups).values()]);
      if (!interval) return { ...rate, lo: null, hi: null, reason: TOO_FEW_SEEDS };
      return { ...rate, lo: interval.lo, hi: interval.hi };
    }
  }
}

export function countOf(fraction: Fraction, groups: Iterable<Group>): Count {
  const count = { k: 0, n: 0 };
  for (const group of groups) add(count, fraction, group);
  return count;
}

export function countsBySeed(fraction: Fraction, groups: Iterable<Group>): Map<string, Count> {
  const counts = new Map<string, Count>();
  for (const group of groups) {
    if (group.seed === undefined) throw new TypeError("Clustering needs counts that are split by seed.");
    const count = counts.get(group.seed) ?? { k: 0, n: 0 };
    add(count, fraction, group);
    counts.set(group.seed, count);
  }
  return counts;
}

function add(count: Count, { numerator, denominator }: Fraction, group: Group): void {
  if (!isIn(denominator, group)) return;
  count.n += group.count ?? 1;
  if (isIn(numerator, group)) count.k += group.count ?? 1;
}

let lastBootstrap: { rngSeed: number; intervalOf: (count: Count) => Interval } | undefined;

/** Every rate uses the same draws, so its interval is the same on every page. They are kept for the next rate. */
function bootstrapFor({ rngSeed }: RateSettings): (count: Count) => Interval {
  if (lastBootstrap?.rngSeed !== rngSeed) {
    lastBootstrap = { rngSeed, intervalOf: bootstrapProportion(seededRandom(rngSeed)) };
  }
  return lastBootstrap.intervalOf;
}
