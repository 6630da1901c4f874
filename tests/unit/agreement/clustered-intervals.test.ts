import { expect, test } from "vitest";
import { agreementOf } from "@/lib/core/agreement/agreement";
import { againstOthers } from "@/lib/core/agreement/breakdown";
import { scenarioInName, withIntervalUnit } from "@/lib/core/agreement/clusters";
import { readingOf } from "@/lib/core/agreement/reading";
import { simulatePanel } from "../../support/simulated-panel";

const TRIALS = Number(process.env.LEAKBOARD_TRIALS ?? 200);
const KEYS = ["percent_agreement", "krippendorff_alpha_nominal", "fleiss_kappa", "gwet_ac1"];

test.each([
  [15, 0.8, 3],
  [40, 0.8, 3],
  [117, 0.8, 3],
  [40, 0.8, 2],
  [40, 0, 3],
])("coverage with %i scenarios, %f alike, and %i raters", (scenarios, alike, raters) => {
  const design = { raters, items: 6, alike, mood: alike / 2, noise: 0.3 };
  const truth = agreementOf(simulatePanel("truth", { ...design, scenarios: TRIALS * 20 }));
  const keys = raters === 2 ? ["cohen_kappa"] : KEYS;
  const covered = { item: keys.map(() => 0), scenario: keys.map(() => 0) };
  for (let trial = 0; trial < TRIALS; trial++) {
    const ratings = simulatePanel(trial, { ...design, scenarios });
    for (const unit of ["item", "scenario"]) {
      const found = agreementOf(withIntervalUnit(ratings, unit));
      for (const [index, key] of keys.entries()) {
        const { value } = truth[key];
        if (found[key].lo <= value && value <= found[key].hi) covered[unit][index] += 1 / TRIALS;
      }
    }
  }
  if (process.env.LEAKBOARD_TRIALS) console.log(scenarios, alike, keys, covered);
  expect(Math.min(...covered.scenario)).toBeGreaterThan(0.88);
  if (alike > 0) expect(Math.max(...covered.item)).toBeLessThan(Math.min(...covered.scenario) - 0.03);
});

test("no value changes, and with one item to a scenario no interval does", () => {
  const scale = { levels: ["share", "withhold"], ordered: true };
  const close = (coefficient) =>
    Object.fromEntries(Object.entries(coefficient).map(([key, value]) => [key, expect.closeTo(value, 12)]));
  const single = simulatePanel(1, { raters: 2, items: 1 });
  const [plain, clustered] = [single, withIntervalUnit(single, "scenario")].map((own) =>
    agreementOf(own, scale),
  );
  for (const key of [...KEYS, "cohen_kappa", "krippendorff_alpha_ordinal"])
    expect(clustered[key]).toEqual(close(plain[key]));

  // Five copies of each item tell no more than the item did.
  const copies = withIntervalUnit(
    single.flatMap((rating) => [1, 2, 3, 4, 5].map((copy) => ({ ...rating, item: rating.item + copy }))),
    "scenario",
  );
  for (const key of ["percent_agreement", "fleiss_kappa", "cohen_kappa"])
    expect(agreementOf(copies)[key]).toEqual(close(plain[key]));
  expect(againstOthers(copies, copies)[0]).toMatchObject({
    shared_items: 100,
    cohen_kappa: close(plain.cohen_kappa),
  });
});

test("an item's name gives its scenario, and a file whose names give none is refused", () => {
  expect(["s1", "s1 :: a :: b", "s1@3f2a9c.0123abcd :: a", "ann@example.org"].map(scenarioInName)).toEqual([
    "s1",
    "s1",
    "s1",
    "ann@example.org",
  ]);
  expect(() => withIntervalUnit([{ item: "17", annotator: "a", label: "x" }], "scenario")).toThrow(
    /scenario :: item/,
  );
  const one = agreementOf(withIntervalUnit(simulatePanel(1, { scenarios: 1 }), "scenario"));
  expect(one.gwet_ac1).toMatchObject({ lo: null, reason: "An interval needs at least two scenarios." });
});

test.each([
  [{ noise: 0.1 }, "Raters agree well."],
  [{ noise: 0.3, scenarios: 200 }, "Raters agree enough for tentative conclusions."],
  [{ noise: 1 }, "Raters agree too little for one label to speak for all."],
  [{ careless: () => 1 }, "Raters show no clear agreement beyond chance."],
  [{ strictness: () => 99 }, "Raters all gave the same answer."],
  [{ raters: 1 }, "Agreement cannot be measured yet."],
])("the plain reading of %o", (design, headline) => {
  expect(readingOf(agreementOf(simulatePanel(1, { raters: 5, ...design }))).headline).toBe(headline);
});
