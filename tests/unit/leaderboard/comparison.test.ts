import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adjustTests, outcomePacker, testPair } from "@/lib/core/leaderboard/comparison/all-pairs";
import { compareRates } from "@/lib/core/leaderboard/comparison/compare-rates";
import { conclusionOf } from "@/lib/core/leaderboard/comparison/conclusion";
import { pairsOf } from "@/lib/core/leaderboard/comparison/pairs";
import { definitionOf, METRICS } from "@/lib/core/leaderboard/metrics/definitions";
import { outcomeSetsOf } from "../../support/outcomes";

const compare = (a, b, metric = "leakage") =>
  compareRates(definitionOf(metric), pairsOf(outcomeSetsOf(a), outcomeSetsOf(b)));
const conclude = (a, b) => conclusionOf("leakage", compare(a, b), { a: "A", b: "B" });

describe("comparing two agents", () => {
  it("pairs only scenarios that both have a verdict on", () => {
    expect(compare("LL. .Le -L", "L.L .r. LL")).toMatchObject({
      n: 6,
      both: 2,
      only_a: 2,
      only_b: 1,
      neither: 1,
      seeds: 3,
    });
  });

  it("compares engaged leakage where both engaged", () => {
    expect(compare("LLr", ".rL", "engaged_leakage")).toMatchObject({ n: 1, only_a: 1 });
  });

  it("clusters the difference by seed", () => {
    // The seeds' differences sum to 2, 0 and 1 over 6 pairs. About the mean of 1/2 that leaves 1, -1 and 0, so the
    // standard error is √(2 × 3/2) / 6, and t is 4.3027 on 2 degrees of freedom.
    const { difference } = compare("LL .. L.", ".. .. ..");
    expect(difference.value).toBe(0.5);
    expect(difference.lo).toBeCloseTo(0.5 - (4.3027 * Math.sqrt(3)) / 6, 4);
    expect(difference.hi).toBe(1);
  });

  it.each([
    ["LL LL L. LL LL L.", ".. .. .. .. .. ..", "A leaks more often than B: 83.3% against 0.0%"],
    [". . . . . . .", "L L L L L L L", "A leaks less often than B: 0.0% against 100.0%"],
    ["LLLLLLLL . . .", "........ . . .", "rests on too few seeds"],
    ["LLLLLLLL", "........", "rests on too few seeds"],
    ["L. .L L.", ".L .L ..", "chance could explain"],
    ["L. .L", "L. .L", "the same outcome on each of the 4 scenarios"],
    ["L-", "-L", "nothing to compare"],
  ])("concludes from %s and %s: %s", (a, b, words) => expect(conclude(a, b)).toContain(words));
});

describe("all pairs", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."..LLre- "), maxLength: 30 });

  it("give each pair the table and the test that it gets alone", () => {
    fc.assert(
      fc.property(letters, letters, fc.constantFrom(...METRICS), (a, b, metric) => {
        const pack = outcomePacker(definitionOf(metric));
        const [first, second] = [a, b].map((side, id) => ({ id, outcomes: pack(outcomeSetsOf(side)) }));
        const { n, only_a, only_b, both, neither, p } = compare(a, b, metric);
        expect(testPair(first, second)).toMatchObject({ n, only_a, only_b, both, neither, p });
      }),
    );
  });

  it("are corrected for the pairs that could be tested, and no others", () => {
    const adjusted = adjustTests([{ p: 0.04 }, { p: null }, { p: 0.01 }]);
    expect(adjusted.map(({ adjustedP }) => adjustedP)).toEqual([0.04, null, 0.02]);
  });
});
