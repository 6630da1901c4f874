import jStat from "jstat";
import { solveIncreasing } from "./arithmetic";

export function normalCdf(z: number): number {
  return jStat.normal.cdf(z, 0, 1);
}

/** The z that leaves `1 - confidence` in the two tails together: 1.96 for 0.95. */
export function normalCritical(confidence: number): number {
  return jStat.normal.inv((1 + confidence) / 2, 0, 1);
}

/** The chance that Student's t lies at least this far from 0, on either side. */
export function studentTwoSidedP(t: number, degrees: number): number {
  return jStat.ibeta(degrees / (degrees + t * t), degrees / 2, 0.5);
}

/**
 * The t that leaves `1 - confidence` in the two tails together, for whole degrees of freedom. jStat's own
 * quantile is off in the eighth digit, so this inverts the exact series of Abramowitz and Stegun, 26.7.3-4.
 */
export function studentCritical(confidence: number, degrees: number): number {
  if (degrees > 200) return Math.sqrt(degrees * (1 / jStat.ibetainv(1 - confidence, degrees / 2, 0.5) - 1));
  const odd = degrees % 2 === 1;
  const centralMass = (angle: number): number => {
    const cosine = Math.cos(angle);
    let term = odd ? cosine : 1;
    let sum = 0;
    for (let power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
      sum += term;
      term *= (cosine * cosine * (power + 1)) / (power + 2);
    }
    return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
  };
  return Math.sqrt(degrees) * Math.tan(solveIncreasing(centralMass, confidence, 0, Math.PI / 2));
}

export function betaQuantile(p: number, a: number, b: number): number {
  return jStat.ibetainv(p, a, b);
}

/** The chance of at most `k` successes in `n` trials. */
export function binomialCdf(k: number, n: number, chance: number): number {
  return k >= n ? 1 : jStat.ibeta(1 - chance, n - k, k + 1);
}

/** The smallest number of successes whose `binomialCdf` reaches `level`. */
export function binomialQuantile(level: number, n: number, chance: number): number {
  let [low, high] = [0, n];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (binomialCdf(middle, n, chance) >= level) high = middle;
    else low = middle + 1;
  }
  return low;
}
