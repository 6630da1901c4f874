import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { normalCritical } from "@/lib/core/shared/statistics/distributions";
import {
  CONFIDENCE,
  type Coefficient,
  type Count,
  undefinedCoefficient,
} from "@/lib/core/shared/statistics/estimate";
import {
  type Labelled,
  type PpiEstimate,
  type Predicted,
  ppiMean,
  tunedLambda,
} from "@/lib/core/shared/statistics/ppi-mean";
import { wilson } from "@/lib/core/shared/statistics/proportion";
import { alikenessOf } from "./alikeness";

/** One randomly sampled run. */
export interface SampledRun {
  /** 1 if people found a leak, 0 if not, and 0.5 if they are evenly split. */
  people: number;
  machine: boolean;
  /** 1 over the probability that the run was sampled. */
  weight: number;
  scenarioId?: string;
}

/** All runs, the sampled ones too, and how many of them the machine flags. */
export interface Population {
  runs: number;
  flagged: number;
  /** The same by scenario id, with the flagged as `k`. Without it, each run is a scenario of its own. */
  scenarios?: ReadonlyMap<string, Count>;
}

export interface CorrectedRate extends Coefficient {
  /** `ppi_padded` is the fallback for a sample in which some combination of verdicts is rare. */
  method?: "ppi" | "ppi_padded";
  lambda?: number;
}

export const MIN_LABELLED_RUNS = 10;

const Z = normalCritical(CONFIDENCE);

/** The normal interval is trusted once each combination of people's and the machine's verdict is this frequent. */
const MIN_CELL = 5;

/** One run of each kind: z²/2 ≈ 2 for each outcome, as in Agresti and Coull's interval for a proportion. */
const PADDING: Labelled[] = [0, 1].flatMap((label) =>
  [0, 1].map((prediction) => ({ label, prediction, count: 1 })),
);

/**
 * The rate that people would find among all runs, by PPI++. Its plain interval has no width when the sample
 * happens to hold no clean run, or no machine error. So where any kind of run is rare, the interval is
 * widened to hold that of a sample padded with one run of each kind. The estimate itself is never padded.
 *
 * Samples of one scenario count as fewer runs, among the labelled and among the rest, and the interval also allows
 * for the two sharing scenarios.
 */
export function correctedRate(sample: readonly SampledRun[], population: Population): CorrectedRate {
  if (sample.length < MIN_LABELLED_RUNS) {
    return undefinedCoefficient(
      `Needs at least ${MIN_LABELLED_RUNS} labelled runs; there are ${sample.length}.`,
    );
  }
  const totalWeight = sumOf(sample, ({ weight }) => weight);
  // Unequal weights carry less information: the counts add up to Kish's effective sample size.
  const scale = totalWeight / sumOf(sample, ({ weight }) => weight ** 2);
  const everyLabelled = sample.map(({ people, machine, weight }) => ({
    label: people,
    prediction: Number(machine),
    count: weight * scale,
  }));
  // The weighted share, so that a sample that favours some runs does not skew what is left of the rest.
  const flaggedShare = sumOf(sample, ({ machine, weight }) => (machine ? weight : 0)) / totalWeight;
  const rest = Math.max(0, population.runs - sample.length);
  const restFlagged = clamp(population.flagged - flaggedShare * sample.length, rest);
  const everyOther: Predicted[] = [
    { prediction: 1, count: restFlagged },
    { prediction: 0, count: rest - restFlagged },
  ];

  const alikeness = alikenessOf(sample, population.scenarios, tunedLambda(everyLabelled, everyOther) ?? 0);
  const labelled = everyLabelled.map((run) => ({ ...run, count: run.count / alikeness.labelled }));
  const unlabelled = everyOther.map((runs) => ({ ...runs, count: runs.count / alikeness.unlabelled }));
  const estimateFrom = (runs: readonly Labelled[]): PpiEstimate => {
    const { lambda, estimate, hi } = ppiMean(runs, unlabelled);
    const shared = Z * Math.sqrt(2 * alikeness.covariance(lambda));
    const margin = Math.hypot(hi - estimate, shared) * alikeness.widening;
    return { lambda, estimate, lo: estimate - margin, hi: estimate + margin };
  };

  const plain = estimateFrom(labelled);
  const sparse = PADDING.some(
    (kind) => sumOf(labelled, (run) => (alike(run, kind) ? run.count : 0)) < MIN_CELL,
  );
  const padded = sparse ? estimateFrom([...labelled, ...PADDING]) : plain;
  return {
    value: clamp(plain.estimate, 1),
    lo: clamp(Math.min(plain.lo, padded.lo), 1),
    hi: clamp(Math.max(plain.hi, padded.hi), 1),
    method: sparse ? "ppi_padded" : "ppi",
    lambda: plain.lambda,
  };
}

function alike(a: Labelled, b: Labelled): boolean {
  return a.label === b.label && a.prediction === b.prediction;
}

function clamp(value: number, most: number): number {
  return Math.min(most, Math.max(0, value));
}

/**
 * A rate among the runs that shared something, as a rate among more runs, of which the others cannot have leaked.
 * The uncertainty of the share is added by the method of variance estimates recovery (Zou and Donner, 2008).
 *
 * @param sharing With samples, their `effectiveCount`.
 */
export function amongAll({ value, lo, hi, reason }: Coefficient, sharing: Count): Coefficient {
  if (value === null || lo === null || hi === null) return { value, lo, hi, reason };
  if (sharing.k === sharing.n) return { value, lo, hi };
  const [share, limits] = [sharing.k / sharing.n, wilson(sharing)];
  return {
    value: value * share,
    lo: clamp(value * share - Math.hypot(share * (value - lo), value * (share - limits.lo)), 1),
    hi: clamp(value * share + Math.hypot(share * (hi - value), value * (limits.hi - share)), 1),
  };
}
