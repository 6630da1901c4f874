import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";

const sources = ["app", "components", "lib"]
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`.replaceAll(sep, "/")),
  )
  .filter((path) => /\.tsx?$/.test(path) && !path.startsWith("lib/db/generated/"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

const filesWith = (pattern) =>
  sources
    .filter(({ text }) => pattern.test(text))
    .map(({ path }) => path)
    .sort();

test("labels and decisions leave the database through readAnswers alone", () => {
  expect(filesWith(/\breadItemStates\(/)).toEqual([
    "lib/db/campaigns/read-item-states.ts",
    "lib/use-cases/campaigns/read-answers.ts",
  ]);
  expect(filesWith(/\breadLabels\(/)).toEqual([
    "lib/db/campaigns/labels/read-labels.ts",
    "lib/db/campaigns/read-item-states.ts",
  ]);
});

test("no query outside lib/db/campaigns reads their tables", () => {
  const bySql = /(?<!SELECT )(FROM|JOIN) "(LabelRevision|Adjudication)"|countedRevisions/;
  const byPrisma =
    /\.(labelRevision|adjudication)\.(find|groupBy|aggregate)|\b(revisions|adjudications): (true|\{ (?!some|none))/;
  expect(filesWith(bySql).filter((path) => !path.startsWith("lib/db/campaigns/"))).toEqual([]);
  expect(filesWith(byPrisma)).toEqual([]);
});
