import fc from "fast-check";
import { expect, test } from "vitest";
import { cohenKappa } from "@/lib/core/agreement/cohen-kappa";
import { pairwiseKappas, sharedPairs, sheetsOf } from "@/lib/core/agreement/pairs";

const cell = fc.option(fc.constantFrom("x", "y", "z"), { freq: 3 });
const item = fc.record({
  labels: fc.array(cell, { minLength: 4, maxLength: 4 }),
  cluster: fc.option(fc.constantFrom("0", "1", "2"), { freq: 2 }),
});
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
      const sheets = sheetsOf(
        items.flatMap(({ labels }, index) =>
          labels.flatMap((label, rater) =>
            label ? { item: `${index}`, annotator: `r${rater}`, label } : [],
          ),
        ),
      );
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
