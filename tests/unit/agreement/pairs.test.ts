import fc from "fast-check";
import { expect, test } from "vitest";
import { againstOthers, confusionOf, pairsWithOthers } from "@/lib/core/agreement/breakdown";
import { cohenKappa } from "@/lib/core/agreement/cohen-kappa";
import { pairwiseKappas, sharedPairs, sheetsOf } from "@/lib/core/agreement/pairs";

const cell = fc.option(fc.constantFrom("x", "y", "z"), { freq: 3 });
const item = fc.record({
  labels: fc.array(cell, { minLength: 4, maxLength: 4 }),
  cluster: fc.option(fc.constantFrom("0", "1", "2"), { freq: 2 }),
});
const ratingsOf = (items) =>
  items.flatMap(({ labels }, index) =>
    labels.flatMap((label, rater) => (label ? { item: `${index}`, annotator: `r${rater}`, label } : [])),
  );
const close = (coefficient) =>
  Object.fromEntries(
    Object.entries(coefficient).map(([key, value]) => [
      key,
      typeof value === "number" ? expect.closeTo(value, 10) : value,
    ]),
  );

test("every pair gets the κ and the interval that it would get alone", () => {
  fc.assert(
    fc.property(fc.array(item, { maxLength: 12 }), (items) => {
      const sheets = sheetsOf(ratingsOf(items));
      const clusters = new Map(
        items.flatMap(({ cluster }, index) => (cluster ? [[`${index}`, cluster]] : [])),
      );
      const names = [...sheets.keys()];
      const alone = names.flatMap((a, index) =>
        names.slice(index + 1).map((b) => {
          const pairs = sharedPairs(sheets, a, b, clusters);
          return close({ a, b, shared_items: pairs.length, ...cohenKappa(pairs) });
        }),
      );
      expect(pairwiseKappas(sheets, clusters)).toEqual(alone);
    }),
  );
});

test("each rater against the rest is what one pair for each other label gives", () => {
  fc.assert(
    fc.property(fc.array(item, { maxLength: 12 }), (items) => {
      const ratings = ratingsOf(items);
      const others = ratings.filter(({ annotator }) => annotator !== "r0");
      const counted = pairsWithOthers(ratings, others);
      for (const { annotator, cohen_kappa } of againstOthers(ratings, others)) {
        const pairs = ratings
          .filter((own) => own.annotator === annotator)
          .flatMap(({ item, label: a }) => {
            const rest = others.filter((other) => other.item === item && other.annotator !== annotator);
            return rest.map(({ label: b }) => ({ a, b, weight: 1 / rest.length, cluster: item }));
          });
        expect(cohen_kappa).toEqual(close(cohenKappa(pairs)));
        const levels = ["x", "y", "z"];
        expect(confusionOf(counted.get(annotator), levels)).toEqual(confusionOf(pairs, levels));
      }
    }),
  );
});
