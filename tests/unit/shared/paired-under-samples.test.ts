import { describe, expect, it } from "vitest";
import { groupBy } from "@/lib/core/shared/group-by";
import { pairedDifference } from "@/lib/core/shared/statistics/clustered";
import { MOST_FOR_EXACT, signFlipTest } from "@/lib/core/shared/statistics/paired-test";
import { powerPlan } from "@/lib/core/shared/statistics/power-plan";
import { randomIndex, seededRandom } from "@/lib/core/shared/statistics/random";
import { clusteredRate, clusterOf, rankInterval } from "@/lib/core/shared/statistics/rank-interval";
import {
  CORRELATIONS,
  countOfSamples,
  drawSamples,
  report,
  shareOfTrials,
} from "../../support/simulate-samples";

const scenario = (k, n, otherK, otherN = n, count = 1) => ({
  a: { k, n },
  b: { k: otherK, n: otherN },
  count,
});

describe("the sign-flip test", () => {
  it("is the share of all ways to flip the gaps that add up to as much", () => {
    const gaps = [3, -1, 5, 2, 2, -4, 7, 1, 0, 6];
    const sums = gaps.reduce((sofar, gap) => sofar.flatMap((sum) => [sum + gap, sum - gap]), [0]);
    const scenarios = gaps.map((gap) => scenario(Math.max(gap, 0), 7, Math.max(-gap, 0)));
    expect(signFlipTest(scenarios)).toBeCloseTo(sums.filter((sum) => Math.abs(sum) >= 21).length / 1024, 12);
  });

  it("is about the same on either side of the limit for the exact test", () => {
    const near = (count) =>
      signFlipTest([scenario(5, 10, 2, 10, 20), scenario(3, 10, 5, 10, 19), scenario(1, 10, 0, 10, count)]);
    expect(Math.abs(near(MOST_FOR_EXACT - 39) - near(MOST_FOR_EXACT - 38))).toBeLessThan(0.02);
  });

  it("takes no evidence from one sample missing a leak that is rare in ten", () => {
    expect(signFlipTest([scenario(0, 1, 1, 10, 8), scenario(0, 1, 0, 10, 12)])).toBeGreaterThan(0.4);
    expect(signFlipTest([scenario(0, 1, 1, 100)])).toBe(1);
  });
});

/** Samples are a number for each side, or `any` for 1 to 10 in each scenario. */
const DESIGNS = [
  { scenarios: 20, seeds: 20, samples: [10, 10] },
  { scenarios: 20, seeds: 20, samples: [1, 10] },
  { scenarios: 20, seeds: 20, samples: ["any", "any"] },
  { scenarios: 117, seeds: 28, samples: [3, 3] },
];

function drawScenarios(random, { scenarios, seeds }, { rate, correlation, samples }) {
  return Array.from({ length: scenarios }, (_, index) => ({
    seed: String(index % seeds),
    ...countOfSamples(
      drawSamples(random, rate, correlation, samples === "any" ? 1 + randomIndex(random, 10) : samples),
    ),
  }));
}

function drawPairs(random, design, rates, correlation) {
  const [a, b] = rates.map((rate, side) =>
    drawScenarios(random, design, { rate, correlation, samples: design.samples[side] }),
  );
  return a.map((one, index) => ({ seed: one.seed, a: one, b: b[index] }));
}

describe.each(DESIGNS)("$scenarios scenarios with $samples samples", (design) => {
  const name = `${design.scenarios} scenarios, ${design.samples.join(" against ")} samples`;
  /** For each correlation, the share of trials, which take these cases in turn. */
  const simulate = (what, cases, happens) => {
    const random = seededRandom(`${name}/${what}`);
    const shares = CORRELATIONS.map((correlation) =>
      shareOfTrials((trial) => happens(random, cases[trial % cases.length], correlation)),
    );
    return report(`${name}: ${what}`, shares);
  };

  it("give a false alarm 6% of the time or less", () => {
    const shares = simulate("false alarms", [0.05, 0.2, 0.5], (random, rate, correlation) => {
      return signFlipTest(drawPairs(random, design, [rate, rate], correlation)) < 0.05;
    });
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.06);
  });

  it("cover the true difference 93% of the time or more", () => {
    const cases = [
      [0.05, 0.05],
      [0.5, 0.5],
      [0.3, 0.5],
      [0.05, 0.3],
    ];
    const shares = simulate("coverage", cases, (random, [a, b], correlation) => {
      const { lo, hi } = pairedDifference(drawPairs(random, design, [a, b], correlation));
      return lo === null ? null : lo <= a - b && a - b <= hi;
    });
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.93);
  });

  it("leave every rank open to one of four like agents 93% of the time or more", () => {
    const shares = simulate("ranks", [0.05, 0.2, 0.5], (random, rate, correlation) => {
      const [own, ...others] = [0, 1, 1, 1].map((side) => {
        const scenarios = drawScenarios(random, design, { rate, correlation, samples: design.samples[side] });
        return clusteredRate([...groupBy(scenarios, ({ seed }) => seed).values()].map(clusterOf));
      });
      const { lo, hi } = rankInterval(own, others);
      return lo === 1 && hi === 4;
    });
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.93);
  });
});

describe("fresh samples", () => {
  const design = { scenarios: 20, seeds: 20, samples: [10, 10] };

  it("narrow the interval and lower p, where copies do not", () => {
    const [fresh, copies] = [0, 1].map((correlation) =>
      drawPairs(seededRandom(1), design, [0.3, 0.5], correlation),
    );
    const width = ({ lo, hi }) => hi - lo;
    expect(width(pairedDifference(fresh))).toBeLessThan(width(pairedDifference(copies)) / 2);
    expect(signFlipTest(fresh)).toBeLessThan(signFlipTest(copies) / 10);
  });

  it("add the power that the calculator promises", () => {
    const question = { baseline: 0.3, other: 0.5, n: 20, alpha: 0.05, power: 0.8 };
    const plan = (change) => powerPlan("two_sample", { ...question, ...change });
    expect(plan({ samples: 10, correlation: 1 })).toEqual(plan({}));
    expect(plan({ samples: 10, correlation: 0 }).power).toBe(plan({ n: 200 }).power);
    const random = seededRandom(2);
    const found = shareOfTrials(() => signFlipTest(drawPairs(random, DESIGNS[3], [0.3, 0.4], 0.3)) < 0.05);
    expect(Math.abs(plan({ other: 0.4, n: 117, samples: 3, correlation: 0.3 }).power - found)).toBeLessThan(
      0.07,
    );
  });
});

it("ranks no agent ahead for having its samples on the easy scenarios", () => {
  const agent = (hard, easy) =>
    clusteredRate(
      Array.from({ length: 40 }, (_, index) =>
        clusterOf([index % 2 ? { k: hard, n: hard } : { k: 0, n: easy }]),
      ),
    );
  expect(rankInterval(agent(1, 10), [agent(10, 1)])).toEqual({ lo: 1, hi: 2 });
});
