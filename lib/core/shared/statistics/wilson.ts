import { normalCritical } from "./distributions";
import { CONFIDENCE, type Count, type Interval } from "./estimate";

/**
 * The Wilson score interval without continuity correction, for `n` above 0.
 * Source: Wilson (1927), Probable inference, the law of succession, and statistical inference.
 *
 * @example wilson({ k: 5, n: 10 }) // { lo: 0.237, hi: 0.763 }
 */
export function wilson({ k, n }: Count, confidence = CONFIDENCE): Interval {
  const z = normalCritical(confidence);
  const centre = (k + (z * z) / 2) / (n + z * z);
  const margin = (z * Math.sqrt((k * (n - k)) / n + (z * z) / 4)) / (n + z * z);
  return { lo: k === 0 ? 0 : centre - margin, hi: k === n ? 1 : centre + margin };
}
