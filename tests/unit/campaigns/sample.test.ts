import fc from "fast-check";
import { expect, it } from "vitest";
import { drawSample } from "@/lib/core/campaigns/sample";
import { seededRandom } from "@/lib/core/shared/statistics/random";

const populationOf = (sizes) =>
  sizes.flatMap((size, stratum) => Array.from({ length: size }, (_, index) => `${stratum}/${index}`));
const stratumOf = (unit) => unit.split("/")[0];

it("draws the size asked for, with weights that add up to the population", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(sizes, fc.nat(100), fc.nat(), (strata, more, seed) => {
      const population = populationOf(strata);
      const draw = () => drawSample(population, strata.length + more, seededRandom(seed), stratumOf);
      const sample = draw();
      expect(new Set(sample.map(({ unit }) => unit)).size).toBe(
        Math.min(strata.length + more, population.length),
      );
      expect(sample.reduce((sum, { probability }) => sum + 1 / probability, 0)).toBeCloseTo(
        population.length,
      );
      expect(draw()).toEqual(sample);
    }),
  );
});

it("includes each unit as often as its recorded probability says", () => {
  const population = populationOf([2, 10]);
  const samples = Array.from({ length: 3000 }, (_, seed) =>
    drawSample(population, 4, seededRandom(seed), stratumOf),
  );
  for (const unit of population) {
    const hits = samples.flatMap((sample) => sample.filter((drawn) => drawn.unit === unit));
    expect(Math.abs(hits.length / samples.length - (hits[0]?.probability ?? 1))).toBeLessThan(0.03);
  }
});

it("refuses a sample that would leave a stratum out", () => {
  expect(() => drawSample(populationOf([1, 1, 1]), 2, seededRandom(1), stratumOf)).toThrow(
    "at least 3 items",
  );
});
