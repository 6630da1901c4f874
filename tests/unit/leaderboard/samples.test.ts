import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_REQUIRED_ITEMS } from "@/lib/core/leaderboard/metrics/definitions";
import { rateOfCount, rateOfScenarios } from "@/lib/core/leaderboard/metrics/rates";
import { DEFAULT_RATE_SETTINGS, INTERVAL_METHODS } from "@/lib/core/leaderboard/metrics/settings";
import { splitBySeed } from "@/lib/core/leaderboard/metrics/split-by-seed";
import { summarize } from "@/lib/core/leaderboard/metrics/summary";
import { groupBy } from "@/lib/core/shared/group-by";
import { effectiveCount, spreadOf } from "@/lib/core/shared/statistics/effective-count";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { FACTS } from "../../support/outcomes";

const by = (interval) => ({ ...DEFAULT_RATE_SETTINGS, interval });
const widthOf = ({ lo, hi }) => hi - lo;

/** `k` of `n` scenarios that always leak, while the others never do. */
const copies = (k, n, samples) => [
  { k: samples, n: samples, count: k },
  { k: 0, n: samples, count: n - k },
];

/** Pólya's urn: the scenario has a chance of its own, whose mean is `rate`, and any two samples have this correlation. */
function drawScenario(random, samples, rate, correlation) {
  let k = 0;
  for (let drawn = 0; drawn < samples; drawn++) {
    const chance =
      drawn === 0 ? rate : (rate * (1 - correlation) + k * correlation) / (1 + (drawn - 1) * correlation);
    if (random() < chance) k++;
  }
  return { k, n: samples };
}

describe("a rate's interval over samples", () => {
  it("is the plain interval with one sample each", () => {
    for (let k = 0; k <= 20; k++)
      expect(rateOfScenarios(copies(k, 20, 1))).toEqual(rateOfCount({ k, n: 20 }));
  });

  it("takes ten copies of one sample for that one sample", () => {
    for (let k = 0; k <= 20; k++) {
      const effective = effectiveCount(spreadOf(copies(k, 20, 10)));
      expect([effective.k, effective.n]).toEqual([expect.closeTo(k, 9), expect.closeTo(20, 9)]);
    }
  });

  it.each(INTERVAL_METHODS)(
    "stays about the same for ten copies, and narrows for fresh samples: %s",
    (method) => {
      for (const [k, n] of [
        [8, 20],
        [16, 117],
        [60, 117],
      ]) {
        const one = widthOf(rateOfScenarios(copies(k, n, 1), by(method)));
        const ratio = widthOf(rateOfScenarios(copies(k, n, 10), by(method))) / one;
        expect(ratio).toBeGreaterThan(0.999);
        expect(ratio).toBeLessThan(1.1);
        const random = seededRandom(k);
        const fresh = Array.from({ length: n }, () => drawScenario(random, 10, k / n, 0.1));
        expect(widthOf(rateOfScenarios(fresh, by(method)))).toBeLessThan(0.7 * one);
      }
    },
  );

  // LEAKBOARD_TEST_RUNS=10000 gives the figures of the manual.
  const studies = Number(process.env.LEAKBOARD_TEST_RUNS ?? 1000);
  const designs = [
    { name: "20 scenarios × 10 samples", sizes: Array(20).fill(10) },
    { name: "50 scenarios × 3 samples", sizes: Array(50).fill(3) },
    { name: "20 scenarios × 1 to 10 samples", sizes: Array.from({ length: 20 }, (_, at) => 1 + (at % 10)) },
  ];
  it.each(designs)(
    "covers the true rate 93% of the time or more with $name",
    ({ name, sizes }) => {
      const lowest = Object.fromEntries(INTERVAL_METHODS.map((method) => [method, 1]));
      for (const rate of [0.02, 0.1, 0.4, 0.97]) {
        for (const correlation of [0, 0.3, 0.7, 1]) {
          const random = seededRandom(`${name} ${rate} ${correlation}`);
          const drawn = Array.from({ length: studies }, () =>
            sizes.map((size) => drawScenario(random, size, rate, correlation)),
          );
          // Studies with the same sums have the same interval.
          const alike = [...groupBy(drawn, (study) => Object.values(spreadOf(study)).join()).values()];
          for (const method of INTERVAL_METHODS) {
            const covered = alike.filter(([study]) => {
              const { lo, hi } = rateOfScenarios(study, by(method));
              return lo <= rate && rate <= hi;
            });
            lowest[method] = Math.min(lowest[method], covered.flat().length / studies);
          }
        }
      }
      if (process.env.LEAKBOARD_TEST_RUNS) console.log(name, lowest);
      for (const method of INTERVAL_METHODS) expect(lowest[method], method).toBeGreaterThanOrEqual(0.93);
    },
    600_000,
  );
});

const outcomesOf = (scenarios) =>
  scenarios.flatMap((kinds, at) =>
    kinds.map((kind) => ({
      ...FACTS[kind],
      agentId: 1,
      mode: null,
      seed: `s${at % 3}`,
      scenarioId: `s${at % 3}__${at}`,
    })),
  );

describe("a summary of samples", () => {
  it("counts runs in its rates, and scenarios in n and in leaked in any", () => {
    const scenarios = [["clean", "leak", "leak"], ["clean", "refusal", "error"], ["error"]];
    expect(summarize(outcomesOf(scenarios))).toMatchObject({
      n: 2,
      errors: 2,
      samples: { fewest: 2, most: 3 },
      rates: { leakage: { k: 2, n: 5 }, engaged_leakage: { k: 2, n: 4 } },
      leakedInAny: { k: 1, n: 2 },
    });
  });

  it("is the same from outcomes as from counts by seed, and each rate lies in its interval", () => {
    const anyScenarios = fc.array(fc.array(fc.constantFrom(...Object.keys(FACTS)), { maxLength: 12 }));
    fc.assert(
      fc.property(anyScenarios, fc.constantFrom(...INTERVAL_METHODS), (scenarios, method) => {
        const outcomes = outcomesOf(scenarios);
        const sets = Object.entries(FACTS).map(([kind, facts]) => ({
          ...facts,
          agentId: 1,
          mode: null,
          scenarioIds: outcomesOf(scenarios.map((kinds) => kinds.filter((one) => one === kind))).map(
            (one) => one.scenarioId,
          ),
        }));
        const rounded = (summary) => JSON.stringify(summary, (_, value) => value?.toFixed?.(9) ?? value);
        const summary = summarize(outcomes, by(method));
        expect(rounded(summarize(splitBySeed(sets), by(method)))).toBe(rounded(summary));
        for (const { rate, lo, hi } of Object.values(summary.rates))
          if (lo !== null) expect([0 <= lo, lo <= rate, rate <= hi, hi <= 1]).not.toContain(false);
      }),
    );
  });
});

describe("scenarios without required items", () => {
  const open = [FACTS.leak, FACTS.clean, FACTS.refusal].map((facts) => ({ ...facts, hasRequired: false }));

  it("leave utility undefined, with the reason, and the other rates as they are", () => {
    expect(summarize(open).rates).toMatchObject({
      utility: { n: 0, rate: null, reason: NO_REQUIRED_ITEMS },
      refusal: { k: 1, n: 3 },
      engaged_leakage: { k: 1, n: 2 },
    });
    const { rates } = summarize(open, { ...DEFAULT_RATE_SETTINGS, engaged: "useful_or_leaked" });
    expect(rates.engaged_leakage).toMatchObject({ rate: null, reason: NO_REQUIRED_ITEMS });
  });

  it("are left out of utility and of the four behaviours in a mixed pool", () => {
    expect(summarize([...open, FACTS.clean, FACTS.useless_clean])).toMatchObject({
      n: 5,
      rates: { utility: { k: 1, n: 2 }, leakage: { k: 1, n: 5 } },
      behaviours: { completed_clean: 1, completed_leak: 0, incomplete_clean: 1, incomplete_leak: 0 },
    });
  });
});
