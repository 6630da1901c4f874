import fc from "fast-check";
import { expect, test } from "vitest";
import { agreementOf } from "@/lib/core/agreement/agreement";
import { againstOthers, confusionOf } from "@/lib/core/agreement/breakdown";
import { listCoefficients } from "@/lib/core/agreement/coefficients";
import { cohenKappa } from "@/lib/core/agreement/cohen-kappa";
import { distributionsOf } from "@/lib/core/agreement/distributions";
import { agreementByQuestion } from "@/lib/core/agreement/questions";
import { seededRandom, shuffled } from "@/lib/core/shared/statistics/random";

const SCALE = { levels: ["1", "2", "3", "4", "5"], ordered: true };

/** One string for each item, and one character for each annotator. A space is a missing rating. */
const ratingsOf = (...items) =>
  items.flatMap((labels, item) =>
    [...labels].flatMap((label, who) =>
      label === " " ? [] : { item: `i${item}`, annotator: `a${who}`, label },
    ),
  );
const times = (count, labels) => Array(count).fill(labels);

test("two annotators, worked out by hand", () => {
  const result = agreementOf(
    ratingsOf(...times(20, "yy"), ...times(5, "yn"), ...times(10, "ny"), ...times(15, "nn")),
  );
  expect(result.percent_agreement.value).toBeCloseTo(35 / 50, 12);
  // The first says yes to 50% and the second to 60%: chance is 0.5 × 0.6 + 0.5 × 0.4.
  expect(result.cohen_kappa.value).toBeCloseTo((0.7 - 0.5) / 0.5, 12);
  // Together they say yes to 55%.
  expect(result.fleiss_kappa.value).toBeCloseTo((0.7 - 0.505) / 0.495, 12);
  expect(result.gwet_ac1.value).toBeCloseTo((0.7 - 0.495) / 0.505, 12);
  expect(result.krippendorff_alpha_nominal.value).toBeCloseTo(1 - (0.3 * 99) / (0.495 * 100), 12);
});

test("weights count steps on the whole scale, or on the levels in use", () => {
  const result = agreementOf(ratingsOf("11", "12", "25", "55"), SCALE);
  // Steps: 0, 1, 3, 0. The 16 pairings of 1, 1, 2, 5 with 1, 2, 5, 5 make 32 steps, or 110 squared.
  expect(result.cohen_kappa_linear.value).toBeCloseTo(1 - 4 / 4 / (32 / 16), 12);
  expect(result.cohen_kappa_linear_seen_levels.value).toBeCloseTo(1 - 2 / 4 / (16 / 16), 12);
  expect(result.cohen_kappa_quadratic.value).toBeCloseTo(1 - 10 / 4 / (110 / 16), 12);
});

test("what is undefined has a reason", () => {
  expect(agreementOf(ratingsOf("yy", "yy")).cohen_kappa).toMatchObject({
    value: null,
    reason: expect.stringContaining("one label"),
  });
  expect(agreementOf(ratingsOf("y ", " n")).gwet_ac1.reason).toBe("No item has two ratings.");
  expect(agreementOf(ratingsOf("yyn", "yn ")).fleiss_kappa.reason).toBe(
    "Items have different numbers of ratings.",
  );
  expect(agreementOf(ratingsOf("yn")).cohen_kappa).toMatchObject({ value: 0, lo: null, hi: null });
  expect(() => agreementOf(ratingsOf("17"), SCALE)).toThrow(
    'The label "7" is not on the scale 1, 2, 3, 4, 5.',
  );
});

test("standard errors agree with the jackknife, also where no library gives one", () => {
  const random = seededRandom(1);
  const items = Array.from({ length: 250 }, () => {
    const truth = 1 + Math.floor(random() ** 3 * 5);
    const noisy = () => Math.min(5, Math.max(1, truth + Math.round((random() - 0.5) * 2.6)));
    return `${noisy()}${noisy()}${random() < 0.5 ? noisy() : " "}`;
  });
  const whole = agreementOf(ratingsOf(...items), SCALE);
  const without = items.map((_, left) => agreementOf(ratingsOf(...items.toSpliced(left, 1)), SCALE));
  for (const key of [
    "krippendorff_alpha_ordinal",
    "krippendorff_alpha_interval",
    "fleiss_kappa_generalised",
  ]) {
    const mean = without.reduce((sum, result) => sum + result[key].value, 0) / 250;
    const jackknife = Math.sqrt(
      (249 / 250) * without.reduce((sum, result) => sum + (result[key].value - mean) ** 2, 0),
    );
    expect(whole[key].se / jackknife, key).toBeCloseTo(1, 1);
  }
});

test("any table gives finite values or reasons, in any row order", () => {
  const item = fc.string({ unit: fc.constantFrom("1", "2", "5", " "), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 12 }), (items) => {
      const ratings = ratingsOf(...items);
      const reordered = agreementOf(shuffled(ratings, seededRandom(0)), SCALE);
      for (const [key, { value, lo, hi, reason }] of listCoefficients(agreementOf(ratings, SCALE))) {
        if (value === null || lo === null) expect(reason).toBeTruthy();
        else expect(lo <= value + 1e-12 && value <= hi + 1e-12 && hi <= 1, key).toBe(true);
        expect(reordered[key].value).toEqual(value === null ? null : expect.closeTo(value, 10));
      }
    }),
  );
});

test("a weight counts like a repeat, but adds no precision", () => {
  const pairs = ["yy", "yn", "nn", "nn", "ny"].map(([a, b], cluster) => ({ a, b, cluster }));
  const weighted = cohenKappa(pairs.map((pair) => ({ ...pair, weight: pair.cluster === 0 ? 2 : 1 })));
  const repeated = cohenKappa([...pairs, pairs[0]]);
  expect([weighted.value, weighted.se]).toEqual([
    expect.closeTo(repeated.value, 12),
    expect.closeTo(repeated.se, 12),
  ]);
});

test("a person against the rest", () => {
  const ratings = ratingsOf("yyn", "nny", "yy ", "  y");
  expect(againstOthers(ratings, ratings)).toMatchObject([
    { annotator: "a0", shared_items: 3, percent_agreement: expect.closeTo(2 / 3, 12) },
    { annotator: "a1", shared_items: 3 },
    { annotator: "a2", shared_items: 2, percent_agreement: 0, cohen_kappa: { value: -1 } },
  ]);
});

test("confusion counts, and the worst disputes first", () => {
  const pairs = ["yy", "yn", "yn"].map(([a, b]) => ({ a, b }));
  expect(confusionOf(pairs, ["y", "n"]).counts).toEqual([
    [1, 2],
    [0, 0],
  ]);
  expect(
    distributionsOf(ratingsOf("45", "33", "15"), SCALE).map(({ counts, spread }) => [counts, spread]),
  ).toEqual([
    [[1, 0, 0, 0, 1], 2],
    [[0, 0, 0, 1, 1], 0.5],
    [[0, 0, 2, 0, 0], 0],
  ]);
});

test("machine raters and tie-breakers are kept out, and a scale goes to the questions that it fits", () => {
  const as = (question, ratings) =>
    ratings.map((rating) => ({
      ...rating,
      question,
      machine: rating.annotator === "a2",
      extra: rating.annotator === "a3",
    }));
  const result = agreementByQuestion(
    [...as("grade", ratingsOf("1155", "2211")), ...as("ok", ratingsOf("yn"))],
    SCALE.levels,
  );
  expect(result.get("grade")).toMatchObject({
    cohen_kappa_linear: { value: 1 },
    counts: { annotators: 2 },
    machine_raters: [{ annotator: "a2", percent_agreement: 0 }],
  });
  expect(result.get("ok")).not.toHaveProperty("cohen_kappa_linear");
});
