import { expect, test } from "vitest";
import { campsReading } from "@/lib/core/agreement/camps/describe-split";
import { findCamps } from "@/lib/core/agreement/camps/find-camps";
import { raterGrid } from "@/lib/core/agreement/camps/rater-grid";
import { normal, simulatePanel } from "../../support/simulated-panel";

const TRIALS = Number(process.env.LEAKBOARD_TRIALS ?? 15);
const camps = (strict) => (index) => (index < strict ? 0.6 : -0.6);

function sharesFound(name, design) {
  const kinds = Array.from(
    { length: TRIALS },
    (_, trial) => findCamps(simulatePanel(`${name}/${trial}`, design)).split?.kind,
  );
  const share = (wanted) => kinds.filter((kind) => kind === wanted).length / TRIALS;
  const found = { camps: share("camps"), spectrum: share("spectrum") };
  if (process.env.LEAKBOARD_TRIALS) console.log(name, found);
  return found;
}

test.each([
  ["noise", {}],
  ["coin flips", { careless: () => 1 }],
  ["noise, 6 raters", { raters: 6 }],
  ["noise, 3 labels an item", { overlap: 3, scenarios: 117 }],
  ["a mood for each scenario", { mood: 0.7, scenarios: 6 }],
  ["a third careless", { careless: (index) => (index < 10 ? 0.8 : 0) }],
  ["one odd rater", { strictness: (index) => (index === 0 ? 2 : 0) }],
])("no split is claimed in %s", (name, design) => {
  const { camps, spectrum } = sharesFound(name, design);
  expect(camps + spectrum).toBeLessThanOrEqual(0.01);
});

test.each([
  ["bell-shaped strictness", { strictness: (_, random) => 0.5 * normal(random) }],
  ["evenly spread strictness", { strictness: (_, random) => 1.6 * (random() - 0.5) }],
])("%s is a spectrum, and seldom taken for camps", (name, design) => {
  const { camps, spectrum } = sharesFound(name, design);
  expect(camps).toBeLessThanOrEqual(0.12);
  expect(spectrum).toBeGreaterThan(0.8);
});

test.each([
  ["camps of 18 and 12", { strictness: camps(18) }, 0.95],
  ["camps of 26 and 4", { strictness: camps(26) }, 0.8],
  ["camps, 6 scenarios", { strictness: camps(18), scenarios: 6 }, 0.7],
  ["camps of 3 and 3", { strictness: camps(3), raters: 6, scenarios: 40 }, 0.7],
  ["camps, 5 labels an item", { strictness: camps(18), overlap: 5, scenarios: 117 }, 0.8],
  [
    "camps of 6 and 4, 3 labels an item",
    { strictness: camps(6), raters: 10, overlap: 3, scenarios: 117 },
    0.7,
  ],
])("%s are found", (name, design, least) => {
  expect(sharesFound(name, design).camps).toBeGreaterThanOrEqual(least);
});

test("with few labels from each of many raters, camps are mostly missed", () => {
  const { camps: found } = sharesFound("camps, 3 labels an item", {
    strictness: camps(18),
    overlap: 3,
    scenarios: 117,
  });
  expect(found).toBeLessThan(0.5);
});

test("the camps have the right members, whatever the raters are called", () => {
  const ratings = simulatePanel(1, { strictness: camps(18) });
  const found = findCamps(ratings);
  const numbers = (names) => names.map((name) => Number(name.slice(4))).sort((a, b) => a - b);
  expect(numbers(found.split.sides[1].raters)).toEqual(Array.from({ length: 12 }, (_, index) => index + 19));
  expect(raterGrid(found).rows.map(({ side }) => side)).toEqual([
    ...Array(18).fill("Camp 1"),
    ...Array(12).fill("Camp 2"),
  ]);
  const renamed = ratings.map((rating) => ({
    ...rating,
    annotator: [...rating.annotator].reverse().join(""),
  }));
  expect(campsReading(findCamps(renamed.reverse()))).toBe(campsReading(found));
});

test("the reading gives the counts of a split that can be worked out by hand", () => {
  // The three strict raters withhold everything, and the two others only on every fourth item.
  const ratings = Array.from({ length: 80 }, (_, item) =>
    ["a", "b", "c", "d", "e"].map((annotator) => ({
      item: `item ${item}`,
      annotator,
      label: annotator < "d" || item % 4 === 0 ? "withhold" : "share",
    })),
  ).flat();
  expect(campsReading(findCamps(ratings))).toBe(
    "The raters fell into two camps, of 3 and 2. Two of the same camp gave the same answer 100% and 100% of the time, and two of different camps 25%. " +
      "The camps' majorities differed on 60 of the 80 items that both labelled. “withhold” made up 100% and 25% of their answers.",
  );
  expect(findCamps(ratings.filter(({ annotator }) => annotator < "d"))).toMatchObject({ tested: false });
  expect(findCamps([])).toMatchObject({ tested: false, order: [] });
});

test("a crowd shares the rows of the grid, and no row mixes the camps", () => {
  const found = findCamps(simulatePanel(2, { raters: 100, strictness: camps(61) }));
  const { rows, cells } = raterGrid(found);
  expect(rows).toHaveLength(34);
  expect(rows.flatMap(({ raters, side }) => (side === "Camp 1" ? raters : [])).sort()).toEqual(
    found.split.sides[0].raters.toSorted(),
  );
  expect([cells[0][0].n, cells[0][1].n]).toEqual([3 * 80, 9 * 80]);
});
