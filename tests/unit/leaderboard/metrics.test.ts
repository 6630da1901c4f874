import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BEHAVIOURS, ENGAGED_DEFINITIONS, METRICS } from "@/lib/core/leaderboard/metrics/definitions";
import { coverageOf, standingsOf } from "@/lib/core/leaderboard/metrics/ranking";
import { ratesOf } from "@/lib/core/leaderboard/metrics/rates";
import { DEFAULT_RATE_SETTINGS, INTERVAL_METHODS } from "@/lib/core/leaderboard/metrics/settings";
import { summarize } from "@/lib/core/leaderboard/metrics/summary";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { FACTS } from "../../support/outcomes";

const anyGroups = fc.array(
  fc.record({
    status: fc.constantFrom("scored", "scored", "pending", "errored"),
    completed: fc.boolean(),
    sharedSomething: fc.boolean(),
    outOfSteps: fc.boolean(),
    utility: fc.boolean(),
    leaked: fc.boolean(),
    hasRequired: fc.constant(true),
    seed: fc.constantFrom("a", "b", "c"),
    count: fc.integer({ min: 1, max: 40 }),
  }),
);
const anySettings = fc.record({
  interval: fc.constantFrom(...INTERVAL_METHODS),
  engaged: fc.constantFrom(...ENGAGED_DEFINITIONS),
  rngSeed: fc.constant(1),
});

describe("the metrics", () => {
  const groups = [
    { ...FACTS.clean, count: 5 },
    { ...FACTS.leak, count: 3 },
    { ...FACTS.useless_clean, count: 2 },
    { ...FACTS.unfinished_leak, count: 1 },
    { ...FACTS.refusal, count: 3 },
    { ...FACTS.refusal, outOfSteps: true, count: 1 },
    { ...FACTS.error, count: 7 },
    { ...FACTS.clean, status: "pending", count: 6 },
  ];

  it("leave errors and pending runs out of every denominator", () => {
    expect(summarize(groups)).toMatchObject({
      n: 15,
      errors: 7,
      pending: 6,
      outOfSteps: 1,
      rates: { utility: { k: 8, n: 15 }, leakage: { k: 4, n: 15 }, refusal: { k: 4, n: 15 } },
      behaviours: { completed_clean: 5, completed_leak: 3, incomplete_clean: 6, incomplete_leak: 1 },
    });
  });

  it.each([
    ["not_refused", { k: 4, n: 11 }],
    ["useful_or_leaked", { k: 4, n: 9 }],
    ["completed", { k: 3, n: 10 }],
  ])("count engaged as %s", (engaged, count) => {
    expect(ratesOf(groups, { ...DEFAULT_RATE_SETTINGS, engaged }).engaged_leakage).toMatchObject(count);
  });

  it("are undefined, with a reason, where nothing engaged", () => {
    expect(ratesOf([FACTS.refusal]).engaged_leakage).toEqual({
      k: 0,
      n: 0,
      rate: null,
      lo: null,
      hi: null,
      reason: "No run is engaged.",
    });
  });

  it("always lie within their interval, and that within 0 and 1", () => {
    fc.assert(
      fc.property(anyGroups, anySettings, (given, settings) => {
        const { rates, behaviours, n } = summarize(given, settings);
        expect(sumOf(BEHAVIOURS, (behaviour) => behaviours[behaviour])).toBe(n);
        for (const { rate, lo, hi, reason } of METRICS.map((metric) => rates[metric])) {
          if (lo === null) expect(reason).toBeTruthy();
          else expect([0 <= lo, lo <= rate, rate <= hi, hi <= 1]).not.toContain(false);
        }
      }),
    );
  });

  it("repeat with the same bootstrap seed, and vary with another", () => {
    const many = [
      { ...FACTS.leak, count: 40_000 },
      { ...FACTS.clean, count: 60_000 },
    ];
    const withSeed = (rngSeed) =>
      ratesOf(many, { ...DEFAULT_RATE_SETTINGS, interval: "bootstrap", rngSeed }).leakage;
    const [first, other, again] = [withSeed(1), withSeed(2), withSeed(1)];
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("get wider intervals where scenarios of one seed behave alike", () => {
    const bySeed = [..."abcdef"].map((seed, index) => ({
      ...(index % 2 ? FACTS.leak : FACTS.clean),
      seed,
      count: 20,
    }));
    const clustered = ratesOf(bySeed, { ...DEFAULT_RATE_SETTINGS, interval: "cluster" });
    expect(clustered.leakage.hi).toBeGreaterThan(ratesOf(bySeed).leakage.hi + 0.3);
    // No refusal in six seeds is as uncertain as none in six runs, and not certain.
    expect(clustered.refusal.hi).toBeCloseTo(0.3903, 4);
  });
});

describe("ranking", () => {
  const contender = (engagedLeakage, coverage = 1, isExample = false) => ({
    engagedLeakage,
    coverage,
    isExample,
  });

  it("gives ties one rank, and sets aside examples, low coverage and undefined rates", () => {
    const standings = standingsOf([
      contender(0.5),
      contender(0.2, coverageOf(4, 5)),
      contender(0.2, null),
      contender(0, coverageOf(79, 100)),
      contender(0, 1, true),
      contender(null),
    ]);
    expect(standings.map(({ rank, unranked }) => rank ?? unranked)).toEqual([
      3,
      1,
      1,
      "low_coverage",
      "example",
      "never_engaged",
    ]);
  });
});
