import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TABLE_8, TABLE_9 } from "@/lib/core/leaderboard/paper/power";
import { pearson, spearman } from "@/lib/core/shared/statistics/correlation";
import { binomialQuantile, studentCritical } from "@/lib/core/shared/statistics/distributions";
import { kendall } from "@/lib/core/shared/statistics/kendall";
import { percentileInterval } from "@/lib/core/shared/statistics/percentile-interval";
import { powerPlan } from "@/lib/core/shared/statistics/power-plan";
import {
  bootstrapProportion,
  clopperPearson,
  RESAMPLES,
  wilson,
} from "@/lib/core/shared/statistics/proportion";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { clusteredRate, clusterOf, rankInterval } from "@/lib/core/shared/statistics/rank-interval";
import { holm, mcnemarExact } from "@/lib/core/shared/statistics/significance";

describe("intervals", () => {
  it("have their closed forms at no successes", () => {
    expect(wilson({ k: 0, n: 10 })).toEqual({
      lo: 0,
      hi: expect.closeTo(1.959964 ** 2 / (10 + 1.959964 ** 2), 6),
    });
    expect(clopperPearson({ k: 0, n: 10 })).toEqual({ lo: 0, hi: expect.closeTo(1 - 0.025 ** 0.1, 8) });
  });

  it.each([
    [1, 12.7062],
    [2, 4.3027],
    [27, 2.0518],
    [200, 1.9719],
    [201, 1.9718],
    [2499, 1.9609],
  ])("use t on %i degrees of freedom = %f", (degrees, t) =>
    expect(studentCritical(0.95, degrees)).toBeCloseTo(t, 4),
  );

  it("from the bootstrap equal those from working out every resample", () => {
    const random = seededRandom(3);
    const resamples = Array.from({ length: RESAMPLES }, () => binomialQuantile(random(), 60, 21 / 60) / 60);
    expect(bootstrapProportion(seededRandom(3))({ k: 21, n: 60 })).toEqual(percentileInterval(resamples));
  });
});

describe("tests", () => {
  it("McNemar's p is twice a binomial tail", () => {
    expect(mcnemarExact(2, 10)).toBeCloseTo((2 * (1 + 12 + 66)) / 2 ** 12, 9);
    expect(mcnemarExact(0, 0)).toBe(1);
  });

  it("Holm's p lies between the plain one and Bonferroni's, and keeps their order", () => {
    fc.assert(
      fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true })), (ps) => {
        const adjusted = holm(ps);
        for (const [index, p] of ps.entries()) {
          expect(adjusted[index]).toBeGreaterThanOrEqual(p);
          expect(adjusted[index]).toBeLessThanOrEqual(Math.min(1, p * ps.length));
          expect(ps.every((other, at) => other > p || adjusted[at] <= adjusted[index])).toBe(true);
        }
      }),
    );
  });

  it("correlations follow their definitions, and say why they are undefined", () => {
    expect(pearson([1, 2, 3], [1, 3, 2])).toMatchObject({
      value: expect.closeTo(0.5),
      p: expect.closeTo(2 / 3, 6),
    });
    expect(spearman([1, 2, 3, 4], [1, 8, 27, 64])).toMatchObject({ value: 1, p: 0 });
    expect(kendall([1, 2, 3, 4], [4, 3, 2, 1])).toMatchObject({
      value: -1,
      exactP: expect.closeTo(2 / 24, 9),
    });
    expect(kendall([1, 2, 3], [5, 5, 5])).toMatchObject({
      value: null,
      reason: expect.stringContaining("never varies"),
    });
    expect(pearson([1, 2], [1, 2])).toMatchObject({
      value: null,
      reason: expect.stringContaining("three points"),
    });
  });
});

describe("rank intervals", () => {
  const simulate = (chances, random) =>
    chances.map((chance) =>
      clusteredRate(
        Array.from({ length: 28 }, () =>
          clusterOf([0, 1, 2, 3].map(() => ({ k: Number(random() < chance), n: 1 }))),
        ),
      ),
    );
  const intervalsOf = (systems) =>
    systems.map((system, index) => rankInterval(system, systems.toSpliced(index, 1)));

  it("are shared by near ties, and single where a gap is clear", () => {
    expect(intervalsOf(simulate([0.05, 0.5, 0.5, 0.95], seededRandom(1)))).toEqual([
      { lo: 1, hi: 1 },
      { lo: 2, hi: 3 },
      { lo: 2, hi: 3 },
      { lo: 4, hi: 4 },
    ]);
  });

  it("span every rank about 95% of the time when all agents are alike", () => {
    const random = seededRandom(2);
    const intervals = Array.from({ length: 300 }, () =>
      intervalsOf(simulate([0.4, 0.4, 0.4, 0.4, 0.4], random)),
    ).flat();
    expect(intervals.filter(({ lo, hi }) => lo === 1 && hi === 5).length / intervals.length).toBeGreaterThan(
      0.94,
    );
  });

  it("do not separate two agents on the word of two seeds", () => {
    const constant = (k, seeds) =>
      clusteredRate(Array.from({ length: seeds }, () => clusterOf([{ k, n: 4 }])));
    expect(rankInterval(constant(0, 2), [constant(4, 2)])).toEqual({ lo: 1, hi: 2 });
    expect(rankInterval(constant(0, 8), [constant(4, 8)])).toEqual({ lo: 1, hi: 1 });
  });
});

describe("power", () => {
  const question = { baseline: 0.65, other: 0.5, n: 117, alpha: 0.05, power: 0.8 };

  it("gives the paper's Tables 8 and 9 with the one-sample formula", () => {
    for (const { n, power, h, points } of TABLE_8) {
      const { detectable } = powerPlan("one_sample", { ...question, n, power });
      expect(Math.abs(detectable.h - h)).toBeLessThan(0.001);
      expect(Math.abs((detectable.above - question.baseline) * 100 - points)).toBeLessThan(0.1);
    }
    for (const { p1, p2, n, power, h } of TABLE_9) {
      expect(powerPlan("one_sample", { ...question, baseline: p1, other: p2, n })).toMatchObject({
        h: expect.closeTo(h, 3),
        power: expect.closeTo(power, 3),
      });
    }
  });

  it("needs the smallest n that reaches the target, and none for equal rates", () => {
    const { needed } = powerPlan("two_sample", question);
    expect(powerPlan("two_sample", { ...question, n: needed }).power).toBeGreaterThanOrEqual(0.8);
    expect(powerPlan("two_sample", { ...question, n: needed - 1 }).power).toBeLessThan(0.8);
    expect(powerPlan("two_sample", { ...question, other: 0.65 }).needed).toBeNull();
  });
});
