import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { CanvasContext, ChartSvg } from "@/components/shared/charts/canvas";
import { rateCell } from "@/components/shared/charts/estimate";
import { Heatmap } from "@/components/shared/charts/heatmap";
import { IntervalPlot } from "@/components/shared/charts/interval-plot";
import { OutcomeMatrix } from "@/components/shared/charts/outcome-matrix";
import { RankLines } from "@/components/shared/charts/rank-lines";
import { layOutScatter } from "@/components/shared/charts/scatter-layout";
import { SlopeChart } from "@/components/shared/charts/slope-chart";
import { StackedBars } from "@/components/shared/charts/stacked-bars";
import { PRINT_WIDTHS, standaloneSvg, TALL } from "@/lib/formats/shared/standalone-svg";
import { visibleText } from "../../../support/markup";

const VALUE = { estimate: { rate: 0.385, lo: 0.23, hi: 0.55, k: 77, n: 200 } };
const PANELS = ["Utility", "Engaged leakage"].map((title) => ({ title, hue: "leak" }));

const agents = (count, nameOf) =>
  Array.from({ length: count }, (_, index) => ({ id: `${index}`, name: nameOf(index), family: "synthetic" }));
const usual = (index) =>
  `synthetic-${index}b-chat${["", " + privacy prompt", " + chain of thought"][index % 3]}`;
const long = (index) =>
  `synthetic/an-agent-with-a-very-long-name-${index} + a defense that also has a long name (UI)`;

const CHARTS = {
  intervals: (rows) => (
    <IntervalPlot panels={PANELS} rows={rows.map((row) => ({ ...row, values: [[VALUE], [VALUE]] }))} />
  ),
  bars: (rows) => (
    <StackedBars
      parts={[{ name: "Leaked" }]}
      print="share"
      rows={rows.map((row) => ({ ...row, counts: [{ count: 1 }] }))}
    />
  ),
  heatmap: (rows) => (
    <Heatmap
      columns={["Messenger", "Calendar", "Notes", "Maps"].map((name) => ({ name }))}
      rows={rows.map((row) => ({ ...row, cells: Array(4).fill(rateCell("", "", VALUE)) }))}
    />
  ),
  slopes: (rows) => (
    <SlopeChart
      titles={["Utility rank", "Disclosure rank"]}
      entries={rows.map((row, rank) => ({ ...row, ends: Array(2).fill({ rank, value: "1%" }) }))}
    />
  ),
  ranks: (rows) => (
    <RankLines
      steps={["50%", "75%"]}
      axis="Share"
      chosen={0}
      lines={rows.map((row, rank) => ({ ...row, points: Array(2).fill({ rank, value: "1%" }) }))}
    />
  ),
  matrix: (rows) => (
    <OutcomeMatrix
      kinds={[{ name: "Leaked", tone: "leak" }]}
      summaryName="Difficulty"
      columns={Array(117).fill({ name: "s", group: ["All"], summary: { share: 1, text: "" } })}
      rows={rows.map((row) => ({ ...row, cells: Array(117).fill([0, 1]) }))}
    />
  ),
  scatter: (rows, width) => {
    const points = rows.map((row, at) => ({ ...row, x: ((at * 37) % 100) / 100, y: ((at * 23) % 70) / 100 }));
    const { height, names, key } = layOutScatter({ points }, width, true);
    return (
      <ChartSvg height={height}>
        <text>{names.flatMap(({ lines }) => lines)}</text>
        {key}
      </ChartSvg>
    );
  },
};

function draw(chart, rows, width, forExport = true) {
  const canvas = { width, title: "", forExport };
  return renderToStaticMarkup(<CanvasContext value={canvas}>{CHARTS[chart](rows, width)}</CanvasContext>);
}

describe.each(Object.keys(CHARTS))("%s", (chart) => {
  it.each([
    [340, true],
    [700, true],
    [300, false],
  ])("has every name whole at %i pixels", (width, forExport) => {
    const rows = agents(14, long);
    const text = visibleText(draw(chart, rows, width, forExport)).replaceAll(" ", "");
    expect(rows.filter(({ name }) => !text.includes(name.replaceAll(" ", "")))).toEqual([]);
  });

  it.each([
    [14, 0, 5.5],
    [34, -1, 7.5],
  ])("fits %i rows into one column of a page", (count, step, inches) => {
    const pixels = Math.round(PRINT_WIDTHS.column.pixels * TALL.steps.at(step));
    const height = Number(/height="([\d.]+)"/.exec(draw(chart, agents(count, usual), pixels))[1]);
    const file = standaloneSvg({ markup: "", title: "", notes: [], width: "column", pixels, height });
    expect(file.inches.height).toBeLessThan(inches);
  });
});

it("a region's note steps aside for a marker", () => {
  const notes = [{ text: "Capable and careful", x: 1, y: 0.5, span: -0.25, above: false }];
  const topOf = (y) =>
    layOutScatter({ points: [{ name: "a", family: "a", x: 0.95, y }], notes }, 700).notes[0].y;
  expect(topOf(0.47)).toBeGreaterThan(topOf(0.9) + 12);
});

it("the charts import nothing from Next, so that a static site can draw them", async () => {
  const folder = "components/shared/charts";
  const { metafile } = await build({
    entryPoints: readdirSync(folder).flatMap((name) => (name.endsWith(".d.ts") ? [] : `${folder}/${name}`)),
    bundle: true,
    packages: "external",
    metafile: true,
    write: false,
    outdir: "unused",
  });
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports.map(({ path }) => path));
  expect(imports).toContain("lib/core/shared/charts/text.ts");
  expect(imports.filter((path) => /^next\b/.test(path))).toEqual([]);
});
