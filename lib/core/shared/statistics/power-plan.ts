import { cohensH, type Design, type DetectableEffect, detectableEffect, power, sampleSize } from "./power";

export interface PowerQuestion {
  baseline: number;
  other: number;
  n: number;
  alpha: number;
  power: number;
  /** For each scenario; 1 by default. */
  samples?: number;
  /** Between two samples of a scenario: 0 if they are unrelated, and 1, the default, if they are copies. */
  correlation?: number;
}

/**
 * How many independent outcomes one scenario's samples are worth.
 * Source: Kish (1965), Survey Sampling, section 5.4.
 *
 * @example worthOfSamples({ samples: 10, correlation: 0.5 }) // 1.82
 */
export function worthOfSamples({ samples = 1, correlation = 1 }: Partial<PowerQuestion>): number {
  return samples / (1 + (samples - 1) * correlation);
}

export interface PowerPlan {
  h: number;
  /** The chance of finding the gap between the two rates with `n` scenarios. */
  power: number;
  /** The scenarios that it takes to reach the wanted power. Null where the rates are equal. */
  needed: number | null;
  detectable: DetectableEffect;
}

/** The three answers of a power analysis, under one design. */
export function powerPlan(design: Design, question: PowerQuestion): PowerPlan {
  const h = Math.abs(cohensH(question.other, question.baseline));
  const needed = sampleSize({ ...question, design, h });
  const worth = worthOfSamples(question);
  const n = question.n * worth;
  return {
    h,
    power: power({ ...question, design, h, n }),
    needed: needed && Math.ceil(needed / worth),
    detectable: detectableEffect({ ...question, design, n }),
  };
}
