import { undefinedCoefficient } from "../shared/statistics/estimate";
import { type AgreementCoefficient, withInterval } from "./interval";
import { NO_PAIRS, ONE_LABEL } from "./rating";

/** Two annotators' labels on the items that they share, with labels and clusters numbered from 0. */
export interface CodedPairs {
  count: number;
  a: Int32Array;
  b: Int32Array;
  cluster: Int32Array;
}

/**
 * What `cohenKappa` gives for unweighted pairs and plain disagreement, without an object for each pair: sixty
 * annotators make 1,770 pairs for every item. The function that it returns reuses its arrays.
 */
export function codedKappa(levels: number, clusters: number): (pairs: CodedPairs) => AgreementCoefficient {
  const [ofA, ofB] = [new Float64Array(levels), new Float64Array(levels)];
  const influences = new Float64Array(clusters);
  const seen = new Uint8Array(clusters);
  return ({ count, a, b, cluster }) => {
    if (count === 0) return undefinedCoefficient(NO_PAIRS);
    ofA.fill(0);
    ofB.fill(0);
    let differing = 0;
    for (let at = 0; at < count; at++) {
      (ofA[a[at] as number] as number)++;
      (ofB[b[at] as number] as number)++;
      if (a[at] !== b[at]) differing++;
    }
    const apartFrom = (other: Float64Array, label: number): number =>
      (count - (other[label] as number)) / count;
    const expected = ofA.reduce((sum, given, label) => sum + given * apartFrom(ofB, label), 0) / count;
    if (expected === 0) return undefinedCoefficient(ONE_LABEL);
    const ratio = differing / count / expected;

    for (let at = 0; at < count; at++) {
      const byChance = ratio * (apartFrom(ofB, a[at] as number) + apartFrom(ofA, b[at] as number) - expected);
      (influences[cluster[at] as number] as number) +=
        (Number(a[at] !== b[at]) - byChance) / count / expected;
      seen[cluster[at] as number] = 1;
    }
    let [variance, used] = [0, 0];
    for (let at = 0; at < count; at++) {
      const own = cluster[at] as number;
      variance += (influences[own] as number) ** 2;
      used += seen[own] as number;
      influences[own] = 0;
      seen[own] = 0;
    }
    return withInterval(1 - ratio, variance, used);
  };
}
