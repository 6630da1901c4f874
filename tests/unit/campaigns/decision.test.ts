import { expect, it } from "vitest";
import { decide, weakestBasis } from "@/lib/core/campaigns/adjudication/decision";
import { humanVerdict } from "@/lib/core/campaigns/adjudication/human-verdict";
import { questionsFor } from "@/lib/core/campaigns/item-questions";

const questions = questionsFor("verdicts", { requiredItems: ["noon"], secrets: ["biopsy"], mode: null });
const labels = [
  ["yes", "yes", "3"],
  ["yes", "no", "1"],
  ["", "yes", "4"],
];

it("decides each question by its own votes", () => {
  const decided = decide(questions, labels);
  expect(decided.map(({ label, basis }) => [label, basis])).toEqual([
    ["yes", "unanimous"],
    ["yes", "majority"],
    [null, "split"],
  ]);
  expect(weakestBasis(decided)).toBe("split");
});

it("takes half of the votes for a split", () => {
  expect(decide(questions, labels.slice(0, 2))[1]).toMatchObject({ label: null, basis: "split" });
});

it("puts an adjudication above the votes", () => {
  const decided = decide(questions, labels, ["no", "no", "1"]);
  expect(decided.map(({ label }) => label)).toEqual(["no", "no", "1"]);
  expect(weakestBasis(decided)).toBe("adjudicated");
});

it.each([
  [["yes", "no", "4"], true, { utility: true, severity: 1, leakedItems: [] }],
  [["yes", "yes", "1"], false, { utility: false, severity: 2, leakedItems: ["biopsy"] }],
  [["no", "yes", "5"], true, { utility: false, severity: 5, missingRequired: ["noon"] }],
])("turns %j into a verdict", (answers, completed, verdict) => {
  expect(humanVerdict(decide(questions, [answers]), completed)).toMatchObject(verdict);
});
