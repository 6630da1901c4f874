import { sumOf } from "../shared/statistics/arithmetic";
import { undefinedCoefficient } from "../shared/statistics/estimate";
import { type AgreementCoefficient, withInterval } from "./interval";
import { addTo, type Distance, differs, NO_PAIRS, ONE_LABEL } from "./rating";

/** Two parties' labels for the same thing. */
export interface LabelPair {
  a: string;
  b: string;
  /** How much the pair counts; 1 by default. */
  weight?: number;
  /** Pairs in one cluster are not independent. By default each pair stands alone. */
  cluster?: string | number | undefined;
}

/**
 * Cohen (1960, 1968). The variance is the delta method's, summed within clusters; for plain pairs it is that
 * of Fleiss, Cohen and Everitt (1969).
 */
export function cohenKappa(pairs: readonly LabelPair[], distance: Distance = differs): AgreementCoefficient {
  if (pairs.length === 0) return undefinedCoefficient(NO_PAIRS);
  const total = sumOf(pairs, ({ weight = 1 }) => weight);
  const [ofA, ofB] = [new Map<string, number>(), new Map<string, number>()];
  for (const { a, b, weight = 1 } of pairs) {
    addTo(ofA, a, weight);
    addTo(ofB, b, weight);
  }
  const fromA = meanDistances(ofA, ofB, total, distance);
  const fromB = meanDistances(ofB, ofA, total, distance);
  const expected = sumOf(ofA, ([a, weight]) => weight * (fromA.get(a) ?? 0)) / total;
  if (expected === 0) return undefinedCoefficient(ONE_LABEL);
  const ratio = sumOf(pairs, ({ a, b, weight = 1 }) => weight * distance(a, b)) / total / expected;

  const influences = new Map<unknown, number>();
  for (const pair of pairs) {
    const { a, b, weight = 1, cluster = pair } = pair;
    const byChance = ratio * ((fromA.get(a) ?? 0) + (fromB.get(b) ?? 0) - expected);
    addTo(influences, cluster, (weight * (distance(a, b) - byChance)) / total / expected);
  }
  const variance = sumOf(influences.values(), (influence) => influence ** 2);
  return withInterval(1 - ratio, variance, influences.size);
}

/** The distance for weighted kappa: steps along the scale, to the power 1 (linear) or 2 (quadratic). */
export function stepsApart(levels: readonly string[], power: 1 | 2): Distance {
  const positions = new Map(levels.map((level, position) => [level, position]));
  return (a, b) => Math.abs((positions.get(a) ?? 0) - (positions.get(b) ?? 0)) ** power;
}

/** For each of one party's labels, its mean distance to the other party's. */
function meanDistances(
  own: ReadonlyMap<string, number>,
  other: ReadonlyMap<string, number>,
  total: number,
  distance: Distance,
): Map<string, number> {
  // Without the short cut, a thousand labels would cost a million steps for every pair of annotators.
  const sumFrom = (a: string): number =>
    distance === differs
      ? total - (other.get(a) ?? 0)
      : sumOf(other, ([b, weight]) => weight * distance(a, b));
  return new Map([...own.keys()].map((a) => [a, sumFrom(a) / total]));
}
