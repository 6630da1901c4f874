import { cohensH, type Design, type DetectableEffect, detectableEffect, power, sampleSize } from "./power";

export interface PowerQuestion {
  baseline: number;
  other: number;
  n: number;
  alpha: number;
  power: number;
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
  return {
    h,
    power: power({ ...question, design, h }),
    needed: needed && Math.ceil(needed),
    detectable: detectableEffect({ ...question, design }),
  };
}
