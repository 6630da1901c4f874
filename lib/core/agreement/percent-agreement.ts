import { sumOf } from "../shared/statistics/arithmetic";
import { undefinedCoefficient } from "../shared/statistics/estimate";
import { type AgreementCoefficient, intervalOver } from "./interval";
import { disagreementWithin, NO_PAIRS, type Votes } from "./rating";

/** The share of agreeing pairs within an item, averaged over the items with two or more ratings. */
export function percentAgreement(items: readonly Votes[]): AgreementCoefficient {
  const paired = items.filter(({ total }) => total >= 2);
  const shares = paired.map((votes) => 1 - disagreementWithin(votes));
  if (shares.length === 0) return undefinedCoefficient(NO_PAIRS);
  const mean = sumOf(shares, (share) => share) / shares.length;
  const result = intervalOver(
    paired,
    mean,
    shares.map((share) => share - mean),
  );
  return { ...result, lo: result.lo === null ? null : Math.max(0, result.lo) };
}
