import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { escapeLatex } from "@/lib/formats/shared/tables/escape-latex";
import { formatCell } from "@/lib/formats/shared/tables/format-cell";
import { writeTable } from "@/lib/formats/shared/tables/write-table";

const tableOf = (agent) => ({
  name: "example",
  title: "Leaks & refusals",
  columns: [
    { key: "row_id", label: "Row", kind: "text", dataOnly: true },
    { key: "agent", label: "Agent", kind: "text" },
    { key: "leakage", label: "Leakage", kind: "rate" },
    { key: "change", label: "Change", kind: "difference" },
  ],
  rows: [
    {
      row_id: "abc",
      agent,
      leakage: { k: 1, n: 4, rate: 0.25, lo: 0.05, hi: 0.7 },
      change: { value: -0.1, lo: -0.2, hi: 0.01 },
    },
    {
      row_id: "def",
      agent: "idle",
      leakage: { k: 0, n: 0, rate: null, lo: null, hi: null, reason: "No runs." },
    },
  ],
  provenance: [
    { label: "Pool", value: "my_pool" },
    { label: "Bootstrap seed", value: "7" },
  ],
});
const write = (format, agent = "scripted/a") => writeTable(tableOf(agent), format).text;
const anyText = fc.string({ unit: fc.constantFrom(..."a =+-@,\"'\n\r\t|\\&%$#_{}~^[]<>*`é") });

describe("table exports", () => {
  it("spread estimates over CSV columns, keep negative numbers, and end with the provenance", () => {
    expect(write("csv").split("\n")).toEqual([
      "row_id,agent,leakage,leakage_lo,leakage_hi,leakage_k,leakage_n,change,change_lo,change_hi,pool,bootstrap_seed",
      "abc,scripted/a,0.25,0.05,0.7,1,4,-0.1,-0.2,0.01,my_pool,7",
      "def,idle,,,,0,0,,,,my_pool,7",
      "",
    ]);
  });

  it("keep any text in its CSV cell, and never as a formula", () => {
    fc.assert(
      fc.property(anyText, (agent) => {
        const [row] = parse(write("csv", agent), { columns: true });
        expect([agent, `'${agent}`]).toContain(row.agent);
        expect(row.agent).not.toMatch(/^\s*[=+\-@]/);
      }),
    );
  });

  it("keep the reason for an undefined rate in JSON", () => {
    const { rows, provenance } = JSON.parse(write("json"));
    expect(rows[1]).toMatchObject({ leakage: { rate: null, reason: "No runs." }, change: null });
    expect(provenance).toEqual({ pool: "my_pool", bootstrap_seed: "7" });
  });

  it("print the same figures and provenance in Markdown and LaTeX", () => {
    expect(write("markdown")).toContain("| scripted/a | 25.0% [5.0, 70.0] | −10.0 pp [−20.0, 1.0] |");
    expect(write("markdown")).toContain("- Pool: my\\_pool.");
    expect(write("latex")).toContain("scripted/a & 25.0\\% {\\tiny {[}5.0, 70.0{]}} & $-$10.0 pp");
    expect(write("latex")).toContain("Pool: my\\_pool. Bootstrap seed: 7.");
  });

  it("keep any text in its Markdown cell", () => {
    fc.assert(
      fc.property(anyText, (agent) => {
        const row = write("markdown", agent).split("\n")[4].replace(/\\./g, "");
        expect(row.split("|")).toHaveLength(5);
        expect(row).not.toMatch(/[<`*]/);
      }),
    );
  });

  it("leave no LaTeX command or special character of the user's", () => {
    expect(escapeLatex("\\input{x} --y")).toBe("\\textbackslash{}input\\{x\\} -{}-y");
    fc.assert(
      fc.property(anyText, (text) => {
        const rest = escapeLatex(text).replace(/\\text[a-z]+\{\}|\\[&%$#_{}]|\{[[\]*`]?\}/g, "");
        expect(rest).not.toMatch(/[\\&%$#_{}~^[\n]/);
      }),
    );
  });

  it.each([
    [0.0004, "p", "<0.001"],
    [1755, "count", "1,755"],
    [-0.00001, "difference", "0.0 pp"],
    [{ rate: 0.14 }, "rate", "14.0%"],
    [{ value: 0.7, lo: 0.6, hi: 0.8 }, "coefficient", "0.700 [0.600, 0.800]"],
    [{ value: null, lo: null, hi: null }, "coefficient", "–"],
  ])("show %j of kind %s as %s", (cell, kind, text) => expect(formatCell(cell, kind)).toBe(text));
});
