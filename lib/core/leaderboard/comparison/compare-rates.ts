import { seedOf } from "@/lib/core/scenarios/scenario";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { pairedDifference } from "@/lib/core/shared/statistics/clustered";
import type { Coefficient, Rate } from "@/lib/core/shared/statistics/estimate";
import { countScenarios, type PairedScenarios, signFlipTest } from "@/lib/core/shared/statistics/paired-test";
import { rateOfScenarios } from "../metrics/rates";
import { DEFAULT_RATE_SETTINGS } from "../metrics/settings";
import { cellOf, type Pair, type PairCell } from "./pairs";

export type CellCounts = Record<PairCell, number>;

/** `mcnemar` where each agent has one sample of each scenario. It is the sign-flip test's simplest case. */
export const PAIRED_TESTS = ["mcnemar", "sign_flip"] as const;
export type PairedTestName = (typeof PAIRED_TESTS)[number];

export const PAIRED_TEST_NAMES: Record<PairedTestName, string> = {
  mcnemar: "McNemar",
  sign_flip: "Sign-flip",
};

/** The test that names a table's p-values. */
export function testBehind(results: readonly { test: PairedTestName }[]): PairedTestName {
  return results.some(({ test }) => test === "sign_flip") ? "sign_flip" : "mcnemar";
}

/** One rate of two agents, on the `n` scenarios where it applies to both. The cells count scenarios. */
export interface PairedResult extends CellCounts {
  n: number;
  test: PairedTestName;
  /** Null where there is nothing to compare. */
  p: number | null;
}

export interface RateComparison extends PairedResult {
  seeds: number;
  /** Over runs. */
  a: Rate;
  b: Rate;
  /** With every scenario weighing the same. They differ from the rates where an agent's samples are unequal in number. */
  mean_a: number | null;
  mean_b: number | null;
  /** `mean_a` minus `mean_b`, with a seed-clustered interval. */
  difference: Coefficient;
}

export function pairedResult(scenarios: readonly PairedScenarios[]): PairedResult {
  const cells = { only_a: 0, only_b: 0, both: 0, neither: 0 };
  for (const scenario of scenarios) cells[cellOf(scenario)] += scenario.count ?? 1;
  const n = countScenarios(scenarios);
  const test = scenarios.some(({ a, b }) => a.n + b.n > 2) ? "sign_flip" : "mcnemar";
  return { ...cells, n, test, p: n === 0 ? null : signFlipTest(scenarios) };
}

export function compareRates(pairs: readonly Pair[]): RateComparison {
  const seeded = pairs.map(({ scenarioId, a, b }) => ({ seed: seedOf(scenarioId), a, b }));
  const reason = "The two agents share no scenario on which this rate applies to both.";
  const rateOf = (side: "a" | "b"): Rate =>
    rateOfScenarios(
      pairs.map((pair) => pair[side]),
      DEFAULT_RATE_SETTINGS,
      reason,
    );
  const meanOf = (side: "a" | "b"): number | null =>
    pairs.length === 0 ? null : sumOf(pairs, (pair) => pair[side].k / pair[side].n) / pairs.length;
  return {
    ...pairedResult(pairs),
    seeds: new Set(seeded.map(({ seed }) => seed)).size,
    a: rateOf("a"),
    b: rateOf("b"),
    mean_a: meanOf("a"),
    mean_b: meanOf("b"),
    difference: pairedDifference(seeded),
  };
}
