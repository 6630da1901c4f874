import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { agreementOf } from "@/lib/core/agreement/agreement";
import { ppiMean, tunedLambda } from "@/lib/core/shared/statistics/ppi-mean";
import { readLabelFile } from "@/lib/formats/campaigns/labels/read-labels";
import { hasShared, readSharedJson, sharedPath } from "../../support/shared";

const expectNear = (actual, expected, tolerance, what) => {
  if (expected === null) return expect(actual, what).toBeNull();
  expect(actual, what).toBeTypeOf("number");
  expect(Math.abs(actual - expected), `${what}: ${actual} against ${expected}`).toBeLessThanOrEqual(
    tolerance,
  );
};

describe.skipIf(!hasShared)("against established libraries", () => {
  test("every coefficient, standard error and interval", async () => {
    const { cases, tolerance } = readSharedJson("reference/statistics/agreement/expected.json");
    expect(cases.length).toBeGreaterThan(20);
    for (const { file, scale, level, expected, counts, pairwise_cohen_kappa } of cases) {
      const { labels } = await readLabelFile(
        file,
        readFileSync(sharedPath("reference/statistics/agreement", file)),
      );
      const result = agreementOf(
        labels,
        scale ? { levels: scale.map(String), ordered: level === "ordinal" } : undefined,
      );
      expect(counts, file).toMatchObject(result.counts);
      for (const [key, { value, reason, uncertainty }] of Object.entries(expected)) {
        const what = `${file} ${key}`;
        expectNear(result[key].value, value, tolerance.value, what);
        if (value === null) expect(result[key].reason, what).toBe(reason);
        if (!uncertainty) continue;
        expectNear(result[key].se, uncertainty.se, tolerance.uncertainty, `${what} se`);
        expectNear(result[key].lo, uncertainty.ci95[0], tolerance.uncertainty, `${what} lo`);
        expectNear(result[key].hi, uncertainty.ci95[1], tolerance.uncertainty, `${what} hi`);
      }
      for (const { a, b, shared_items, value } of pairwise_cohen_kappa?.pairs ?? []) {
        const pair = result.pairwise_cohen_kappa.pairs.find(
          (own) => [own.a, own.b].sort().join() === [a, b].sort().join(),
        );
        expect(pair.shared_items).toBe(shared_items);
        expectNear(pair.value, value, tolerance.value, `${file} ${a} with ${b}`);
      }
    }
  });

  test("PPI++", () => {
    const { cases } = readSharedJson("reference/statistics/inference.json").ppi_mean;
    expect(cases.length).toBeGreaterThan(5);
    for (const { input, expected } of cases) {
      const labelled = input.y.map((label, index) => ({ label, prediction: input.yhat[index], count: 1 }));
      const unlabelled = input.yhat_unlabeled.map((prediction) => ({ prediction, count: 1 }));
      expectNear(tunedLambda(labelled, unlabelled), expected.tuned?.lambda ?? null, 1e-9, input.name);
      for (const [lambda, wanted] of [
        [undefined, expected.tuned ?? expected.lambda_0],
        [1, expected.lambda_1],
        [0, expected.lambda_0],
      ]) {
        const { estimate, lo, hi } = ppiMean(labelled, unlabelled, { confidence: input.confidence, lambda });
        expectNear(estimate, wanted.estimate, 1e-9, input.name);
        expectNear(lo, wanted.interval[0], 1e-9, input.name);
        expectNear(hi, wanted.interval[1], 1e-9, input.name);
      }
    }
  });
});
