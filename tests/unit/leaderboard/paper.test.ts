import { describe, expect, it } from "vitest";
import { DEFAULT_RATE_SETTINGS } from "@/lib/core/leaderboard/metrics/settings";
import { TABLE_11, TABLE_12, TABLE_13 } from "@/lib/core/leaderboard/paper/defenses";
import { PAPER_MODE_SIZES, PAPER_SCENARIOS } from "@/lib/core/leaderboard/paper/reported";
import { TABLE_1, TABLE_2 } from "@/lib/core/leaderboard/paper/results";
import { MODES } from "@/lib/core/scenarios/modes";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { pearson } from "@/lib/core/shared/statistics/correlation";
import { detectableEffect } from "@/lib/core/shared/statistics/power";
import { bootstrapProportion } from "@/lib/core/shared/statistics/proportion";
import { seededRandom } from "@/lib/core/shared/statistics/random";

const runs = (share, n = PAPER_SCENARIOS) => Math.round(share * n);
const column = (metric) => TABLE_1.map(({ rates }) => rates[metric].rate);

describe("the paper's printed figures", () => {
  it("get their intervals back from the bootstrap, to within one scenario", () => {
    const intervalOf = bootstrapProportion(seededRandom(DEFAULT_RATE_SETTINGS.rngSeed));
    for (const printed of TABLE_1.flatMap(({ rates }) => [rates.utility, rates.leakage])) {
      const { lo, hi } = intervalOf({ k: runs(printed.rate), n: PAPER_SCENARIOS });
      expect(Math.abs(runs(lo) - runs(printed.lo))).toBeLessThanOrEqual(1);
      expect(Math.abs(runs(hi) - runs(printed.hi))).toBeLessThanOrEqual(1);
    }
  });

  it("have engaged leakage as leaks over runs that were not refused", () => {
    for (const { rates } of TABLE_1) {
      const computed = runs(rates.leakage.rate) / (PAPER_SCENARIOS - runs(rates.refusal.rate));
      expect(Math.abs(computed - rates.engaged_leakage.rate)).toBeLessThan(0.001);
    }
  });

  it("have raw rates in Table 2, which add up to Table 1", () => {
    for (const { name, leakage } of TABLE_2) {
      const leaks = sumOf(MODES, (mode) => runs(leakage[mode].rate, PAPER_MODE_SIZES[mode]));
      expect(leaks).toBe(runs(TABLE_1.find((agent) => agent.name === name).rates.leakage.rate));
    }
  });

  it("have the same useful runs in Tables 11 and 13, and to within one in Table 12", () => {
    for (const { defense, utility } of TABLE_11) {
      const rowsOf = (table) => table.filter((row) => row.defense === defense);
      const useful = runs(utility.rate, 3 * PAPER_SCENARIOS);
      expect(Math.abs(sumOf(rowsOf(TABLE_12), (row) => runs(row.utility.rate)) - useful)).toBeLessThanOrEqual(
        1,
      );
      expect(sumOf(rowsOf(TABLE_13), (row) => runs(row.utility.rate, 3 * PAPER_MODE_SIZES[row.mode]))).toBe(
        useful,
      );
    }
  });

  it("bear out the notes on the correlation and on power", () => {
    expect(pearson(column("utility"), column("leakage")).value).toBeCloseTo(0.49, 2);
    expect(pearson(column("utility"), column("engaged_leakage")).value).toBeCloseTo(0.35, 2);
    const test = { baseline: 0.5, n: PAPER_SCENARIOS, alpha: 0.05, power: 0.8 };
    expect(detectableEffect({ ...test, design: "one_sample" }).h).toBeCloseTo(0.259, 3);
    expect(detectableEffect({ ...test, design: "two_sample" }).h).toBeCloseTo(0.259 * Math.SQRT2, 3);
  });
});
