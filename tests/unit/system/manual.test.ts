import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ANALYSES } from "@/lib/use-cases/analysis/analyses";

const PAGES = ["README.md", ...readdirSync("docs").map((name) => join("docs", name))].filter((file) =>
  file.endsWith(".md"),
);

const matchesIn = (file, pattern) =>
  [...readFileSync(file, "utf8").matchAll(pattern)].map(([, text]) => text);

const anchorsOf = (file) =>
  matchesIn(file, /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("every link of %s leads somewhere", (page) => {
  const links = matchesIn(page, /\]\((?!https?:)([^)]+)\)/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test.each(PAGES)("every source file that %s names exists", (page) => {
  const paths = matchesIn(page, /`((?:app|bench|components|lib|prisma|tests)\/[^`\s]*)`/g);
  const patterns = /NAME|…|\*/;
  expect(paths.filter((path) => !patterns.test(path) && !existsSync(path))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(matchesIn("README.md", /\]\(([^)]+)\)/g)).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test("the page on analysis lists every analysis", () => {
  expect(matchesIn("docs/analysis.md", /^\| `(\w+)` \|/gm)).toEqual(
    expect.arrayContaining(ANALYSES.map(({ about }) => about.name)),
  );
});
