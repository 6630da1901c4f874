import { describe, expect, it } from "vitest";
import { clusteredProportion } from "@/lib/core/shared/statistics/clustered";
import { pearson, spearman } from "@/lib/core/shared/statistics/correlation";
import { binomialQuantile } from "@/lib/core/shared/statistics/distributions";
import { kendall } from "@/lib/core/shared/statistics/kendall";
import { cohensH, detectableEffect, power, sampleSize } from "@/lib/core/shared/statistics/power";
import { bootstrapProportion, clopperPearson, wilson } from "@/lib/core/shared/statistics/proportion";
import { seededRandom } from "@/lib/core/shared/statistics/random";
import { holm, mcnemarExact } from "@/lib/core/shared/statistics/significance";
import { hasShared, readSharedJson } from "../../support/shared";

function expectNear(actual, expected, tolerance = 1e-9) {
  if (expected === null) expect.soft(actual).toBeNull();
  else expect.soft(Math.abs((actual ?? Number.NaN) - expected)).toBeLessThanOrEqual(tolerance);
}

const expectRelative = (actual, expected) =>
  expectNear(actual, expected, Math.max(1e-7 * expected, expected ? 0 : 1e-12));

function expectInterval(actual, [lo, hi], tolerance?) {
  expectNear(actual.lo, lo, tolerance);
  expectNear(actual.hi, hi, tolerance);
}

describe.skipIf(!hasShared)("the values of statsmodels, SciPy and R", () => {
  const matches = (section, check) =>
    it(section, () => {
      const { cases } = readSharedJson("reference/statistics/inference.json")[section];
      expect(cases.length).toBeGreaterThan(0);
      for (const { input, expected } of cases) check(input, expected);
    });

  matches("proportion_intervals", (input, expected) => {
    expectInterval(wilson(input, input.confidence), expected.wilson);
    expectInterval(clopperPearson(input, input.confidence), expected.clopper_pearson);
  });

  matches("mcnemar_exact", ({ b, c }, { p }) => expectRelative(mcnemarExact(b, c), p));

  matches("holm", ({ p }, { adjusted }) => {
    for (const [index, value] of holm(p).entries()) expectNear(value, adjusted[index]);
  });

  matches("correlation", ({ x, y }, expected) => {
    expectNear(pearson(x, y).value, expected.pearson_r);
    expectRelative(pearson(x, y).p, expected.pearson_p);
    expectNear(spearman(x, y).value, expected.spearman_rho);
    expectRelative(spearman(x, y).p, expected.spearman_p);
    expectNear(kendall(x, y).value, expected.kendall_tau_b);
    expectRelative(kendall(x, y).p, expected.kendall_p_asymptotic);
    expectRelative(kendall(x, y).exactP, expected.kendall_p_exact);
  });

  matches("cluster_robust_mean", ({ y, cluster }, expected) => {
    const counts = [...new Set(cluster)].map((name) => {
      const outcomes = y.filter((_, index) => cluster[index] === name);
      return { k: outcomes.filter(Boolean).length, n: outcomes.length };
    });
    const result = clusteredProportion(counts);
    expectNear(result?.standardError ?? null, expected.se);
    if (expected.se > 1e-12) {
      expectInterval(result, [Math.max(0, expected.ci95_t[0]), Math.min(1, expected.ci95_t[1])]);
    }
  });

  matches("bootstrap_percentile_limit", ({ k, n, confidence }, { interval }) => {
    const limit = (level) => binomialQuantile(level, n, k / n) / n;
    expectInterval({ lo: limit((1 - confidence) / 2), hi: limit((1 + confidence) / 2) }, interval);
    expectInterval(
      bootstrapProportion(seededRandom(0), confidence)({ k, n }),
      interval,
      Math.max(1.001 / n, 0.003),
    );
  });

  matches("cohens_h", ({ p1, p2 }, { h }) => expectNear(cohensH(p1, p2), h));

  matches("power", (input, expected) =>
    expectNear(power({ ...input, h: cohensH(input.p1, input.p2) }), expected.power),
  );

  matches("sample_size", (input, expected) => {
    const n = sampleSize({ ...input, h: cohensH(input.p1, input.p2) });
    expectRelative(n, expected.n_exact);
    expect(Math.ceil(n)).toBe(expected.n);
  });

  matches("minimum_detectable_effect", (input, expected) => {
    const { h, above, below } = detectableEffect(input);
    expectNear(h, expected.h);
    expectNear(above, expected.detectable_above);
    expectNear(below, expected.detectable_below);
  });
});
