import type { Count, Interval } from "./estimate";
import { clopperPearson } from "./proportion";

/** A count whose outcomes are samples of scenarios, with the sums over the scenarios of k², k·n and n². */
export interface Spread extends Count {
  kk: number;
  kn: number;
  nn: number;
}

/** The samples of one scenario, or of `count` scenarios that came out alike. */
export interface ScenarioCount extends Count {
  count?: number;
}

export function spreadOf(scenarios: Iterable<ScenarioCount>): Spread {
  const spread = { k: 0, n: 0, kk: 0, kn: 0, nn: 0 };
  for (const { k, n, count = 1 } of scenarios) {
    spread.k += count * k;
    spread.n += count * n;
    spread.kk += count * k * k;
    spread.kn += count * k * n;
    spread.nn += count * n * n;
  }
  return spread;
}

/** Whether any scenario has more than one outcome. */
export function isSampled({ n, nn }: Spread): boolean {
  return nn > n;
}

/**
 * A few events say little of how alike samples are, and none say nothing. So the estimate starts from this much
 * variance, about that of two scenarios at a rate of a half, in which the samples are identical.
 */
const CAUTION = 0.5;

/**
 * The independent outcomes that would tell as much as these samples: the same rate, with `n` divided by the design
 * effect. That is the variance between scenarios over the binomial one. It is kept between 1, for unrelated
 * samples, and the samples for each scenario, for identical ones. With one sample each, the count is unchanged.
 * Source: Kish (1965), Survey Sampling, section 8.2.
 *
 * @example effectiveCount(spreadOf([{ k: 10, n: 10, count: 8 }, { k: 0, n: 10, count: 12 }])) // { k: 8, n: 20 }
 */
export function effectiveCount(spread: Spread): Count {
  const { k, n, kk, kn, nn } = spread;
  if (!isSampled(spread)) return { k, n };
  const [rate, samples] = [k / n, nn / n];
  const between = kk - 2 * rate * kn + rate * rate * nn;
  const binomial = n * rate * (1 - rate);
  const estimate = (between + CAUTION * samples * samples) / (binomial + CAUTION * samples);
  const effect = Math.min(samples, Math.max(1, estimate));
  return { k: k / effect, n: n / effect };
}

/** The least that an interval over samples may cover. */
export const LEAST_COVERAGE = 0.93;

/**
 * Many samples often come down to few effective outcomes, where approximate intervals cover far less than they
 * promise. This widens one to hold the exact interval at `LEAST_COVERAGE`, and leaves a wider one as it is.
 */
export function safeguarded({ lo, hi }: Interval, effective: Count): Interval {
  const exact = clopperPearson(effective, LEAST_COVERAGE);
  return { lo: Math.min(lo, exact.lo), hi: Math.max(hi, exact.hi) };
}
