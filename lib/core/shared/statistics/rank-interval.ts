import { sumOf } from "./arithmetic";
import { clusteredError } from "./clustered";
import { studentTwoSidedP } from "./distributions";
import { ALPHA, type Count, type Interval } from "./estimate";
import { holm, mcnemarExact } from "./significance";

/** A rate, with each cluster's share of its error. Systems that are compared list the same clusters in one order. */
export interface ClusteredRate {
  rate: number;
  /** NaN marks a cluster in which the system has no outcome. */
  shares: Float64Array;
}

export function clusteredRate(clusters: readonly Count[]): ClusteredRate {
  const total = sumOf(clusters, ({ n }) => n);
  const rate = sumOf(clusters, ({ k }) => k) / total;
  return {
    rate,
    shares: Float64Array.from(clusters, ({ k, n }) => (n === 0 ? Number.NaN : (k - rate * n) / total)),
  };
}

/**
 * The ranks that a system may truly hold, with 95% confidence, where the lowest rate ranks first. It is tested against
 * each of the others, paired and clustered, with Holm's correction. Only those that are clearly ahead or behind narrow
 * the interval, so it always holds the observed rank, and systems that cannot be told apart share their ranks.
 * Source: Mogstad, Romano, Shaikh and Wilhelm (2024), Inference for ranks, the marginal confidence sets.
 */
export function rankInterval(system: ClusteredRate, others: readonly ClusteredRate[]): Interval {
  const adjusted = holm(others.map((other) => differenceP(system, other)));
  const distinct = others.filter((_, index) => (adjusted[index] ?? 1) < ALPHA);
  const ahead = distinct.filter((other) => other.rate < system.rate).length;
  return { lo: 1 + ahead, hi: 1 + others.length - (distinct.length - ahead) };
}

function differenceP(a: ClusteredRate, b: ClusteredRate): number {
  let squares = 0;
  let clusters = 0;
  for (let index = 0; index < a.shares.length; index++) {
    const shareA = a.shares[index] as number;
    const shareB = b.shares[index] as number;
    if (Number.isNaN(shareA) && Number.isNaN(shareB)) continue;
    squares += ((shareA || 0) - (shareB || 0)) ** 2;
    clusters++;
  }
  const error = clusteredError(squares, clusters);
  if (error === null || a.rate === b.rate) return 1;
  // The same gap in every cluster leaves no spread for a t test; the sign test still applies.
  if (error === 0) return mcnemarExact(clusters, 0);
  return studentTwoSidedP((a.rate - b.rate) / error, clusters - 1);
}
