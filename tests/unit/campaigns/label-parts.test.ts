import { expect, test } from "vitest";
import {
  describeChoice,
  partsOf,
  withChoice,
  withPart,
  withRatersInRows,
} from "@/lib/core/campaigns/labels/parts";
import { labelsIn, readContent } from "../../support/label-files";

const TEXT = "item,x,y\na,p,q\nb,q,q\n";
const HEADER = ["item", "x", "y"];

test("a table that is turned round twice reads as before", async () => {
  const { readAs } = await readContent(TEXT);
  const turned = withRatersInRows(partsOf(HEADER, {}, readAs), true);
  expect(await labelsIn(TEXT, turned)).toContain("y|a|label|q");
  const back = withRatersInRows(partsOf(HEADER, turned, null), false);
  expect(await labelsIn(TEXT, back)).toEqual(await labelsIn(TEXT));
});

test("a new part takes the place of those that it cannot stand beside", async () => {
  const mapping = withPart(["item", "raters", "raters"], false, 1, "annotator");
  expect(await labelsIn(TEXT, mapping)).toEqual(["a|p|y|q", "b|q|y|q"]);
  expect(withPart(["item", "annotator", null], false, 2, "annotator")).toMatchObject({ annotator: "@3" });
});

test("a second choice keeps the first, and is put in words", () => {
  const mapping = withChoice(HEADER, { item: ["item"], label: ["x"] }, { raters: ["@2-3"] });
  expect(partsOf(HEADER, mapping, null)).toEqual(["item", "raters", "raters"]);
  expect(describeChoice(HEADER, mapping)).toBe("“item” names the item; “x” and “y” are annotators");
});
