import fc from "fast-check";
import { expect, it } from "vitest";
import { kindsToTry, progressOf } from "@/lib/core/campaigns/annotating/standing";

/** Works through a whole queue, and returns each item's kind with the progress that was shown beside it. */
function workThrough(queue, seed = "ada") {
  const standing = { answered: 0, regularDone: 0, goldDone: 0, practiceLeft: 0, quota: null, ...queue };
  const steps = [];
  for (;;) {
    const kind = kindsToTry(standing, seed).find((tried) => standing[`${tried}Left`] > 0);
    if (!kind) return steps;
    steps.push({ kind, ...progressOf(standing) });
    standing.answered++;
    standing[`${kind}Left`]--;
    if (kind !== "practice") standing[`${kind}Done`]++;
  }
}

it("puts one gold item in each block, at varying places", () => {
  const steps = workThrough({ regularLeft: 100, goldLeft: 50, goldEvery: 10 });
  const places = steps.flatMap(({ kind }, index) => (kind === "gold" ? [index] : []));
  expect(places.map((place) => Math.floor(place / 11))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(new Set(places.map((place) => place % 11)).size).toBeGreaterThan(3);
});

it("counts down by one for every item, so that progress gives no gold item away", () => {
  const queue = fc.record({
    regularLeft: fc.nat(30),
    goldLeft: fc.nat(5),
    practiceLeft: fc.nat(2),
    goldEvery: fc.integer({ min: 1, max: 10 }),
    quota: fc.option(fc.nat(20)),
  });
  fc.assert(
    fc.property(queue, fc.string(), (start, seed) => {
      const steps = workThrough(start, seed);
      expect(steps.map(({ left }) => left)).toEqual(steps.map((_, index) => steps.length - index));
      expect(steps.slice(0, start.practiceLeft).every(({ kind }) => kind === "practice")).toBe(true);
      const regular = steps.filter(({ kind }) => kind === "regular").length;
      expect(regular).toBe(Math.min(start.regularLeft, start.quota ?? 30));
    }),
  );
});
