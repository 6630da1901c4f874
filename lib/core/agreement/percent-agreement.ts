import { sumOf } from "../shared/statistics/arithmetic";
import { undefinedCoefficient } from "../shared/statistics/estimate";
import { type AgreementCoefficient, varianceOfMean, withInterval } from "./interval";
import { disagreementWithin, NO_PAIRS, type Votes } from "./rating";

/** The share of agreeing pairs within an item, averaged over the items with two or more ratings. */
export function percentAgreement(items: readonly Votes[]): AgreementCoefficient {
  const shares = items.filter(({ total }) => total >= 2).map((votes) => 1 - disagreementWithin(votes));
  if (shares.length === 0) return undefinedCoefficient(NO_PAIRS);
  const mean = sumOf(shares, (share) => share) / shares.length;
  const result = withInterval(mean, varianceOfMean(shares.map((share) => share - mean)), shares.length);
  return { ...result, lo: result.lo === null ? null : Math.max(0, result.lo) };
}
