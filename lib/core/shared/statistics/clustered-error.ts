/**
 * The cluster-robust standard error of an estimate, from each cluster's share of its error, with the CR1 correction
 * G / (G - 1). Null with fewer than two clusters, and exactly 0 where the shares are only rounding noise.
 * Source: Cameron and Miller (2015), A practitioner's guide to cluster-robust inference.
 */
export function clusteredError(sumOfSquaredShares: number, clusters: number): number | null {
  if (clusters < 2) return null;
  const error = Math.sqrt((sumOfSquaredShares * clusters) / (clusters - 1));
  return error < 1e-12 ? 0 : error;
}

export const TOO_FEW_SEEDS = "A seed-clustered interval needs scenarios from at least two seeds.";
