import { describe, expect, it } from "vitest";
import { escapeLatex, withNeeds } from "@/lib/formats/shared/tables/escape-latex";
import { toLatex } from "@/lib/formats/shared/tables/to-latex";
import { scratchFolder } from "../../support/scratch";
import { compile, hasPoppler, hasTex, pdfPages } from "../../support/tex";

const RATE = { rate: 1, lo: 0.839, hi: 1 };
const AWKWARD = '[1] *a* \\input{x} 50% & $5 #1 a_b ~^ <|> "q" !` -- ,, κ ≥ café';

function tableOf(count, rates, nameOf = (row) => `synthetic/agent-${row}x + privacy prompt`) {
  const keys = Array.from({ length: rates }, (_, index) => `rate_${index}`);
  return {
    name: "synthetic",
    title: `Synthetic ${AWKWARD}`,
    columns: [
      { key: "agent", label: "Agent", kind: "text" },
      ...keys.map((key) => ({ key, label: "Engaged leakage", kind: "rate" })),
    ],
    rows: Array.from({ length: count }, (_, row) => ({
      agent: nameOf(row),
      ...Object.fromEntries(keys.map((key) => [key, RATE])),
    })),
    provenance: [{ label: "Pool", value: AWKWARD }],
  };
}

describe("a LaTeX table", () => {
  it("floats while it fits a page, and is a longtable after that", () => {
    expect(toLatex(tableOf(34, 2))).toContain("\\begin{table*}");
    expect(toLatex(tableOf(41, 2))).toContain("\\begin{longtable}");
    expect(toLatex(tableOf(15, 1, () => "A sentence of a secret. ".repeat(20)))).toContain("{longtable}");
  });

  it("says which characters need another engine or encoding", () => {
    const needs = (name) => toLatex(tableOf(1, 1, () => name)).match(/^% Needs.*/gm);
    expect(needs("Łódź")).toEqual(["% Needs \\usepackage{booktabs,graphicx}"]);
    expect(needs("Dąb")[0]).toContain("\\usepackage[T1]{fontenc}");
    expect(needs("Nguyễn 日")[1]).toBe("% Needs XeLaTeX or LuaLaTeX, and a font that has: ễ 日");
  });
});

describe.skipIf(!hasTex)("compiled by TeX", () => {
  it.each(["10pt", "11pt,a4paper,twocolumn"])(
    "tables of every shape keep to the page in %s",
    async (options) => {
      const tables = [
        tableOf(0, 1),
        tableOf(40, 1),
        tableOf(20, 9),
        tableOf(34, 9),
        tableOf(3, 1, () => AWKWARD),
        tableOf(60, 5, (row) => `${AWKWARD} ${"x".repeat(row * 2)}`),
        tableOf(30, 1, () => "A sentence of a secret. ".repeat(20)),
      ];
      expect((await compile(scratchFolder(), tables.map(toLatex), options)).faults).toEqual([]);
    },
  );

  it.skipIf(!hasPoppler)("a long table has every row once, and its headings on every page", async () => {
    const { path } = await compile(scratchFolder(), [toLatex(tableOf(150, 2))]);
    const pages = pdfPages(path).filter((page) => page.includes("agent-"));
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(page).toMatch(/Table 1:[\s\S]*Agent +Engaged leakage/);
    expect(pages.join("").match(/agent-\d+x/g)).toEqual([...Array(150).keys()].map((row) => `agent-${row}x`));
  });

  it("every character compiles, unless the export says that it needs another engine", async () => {
    const texts = Array.from({ length: 0x2300 }, (_, code) =>
      withNeeds([], [escapeLatex(`a${String.fromCodePoint(code)}`)]),
    ).filter((text) => !text.includes("XeLaTeX"));
    expect(texts.length).toBeGreaterThan(400);
    for (const some of [texts.filter((text) => !text.includes("T1")), texts]) {
      expect((await compile(scratchFolder(), [some.join("\n")])).faults).toEqual([]);
    }
  });
});
