import { describe, expect, it } from "vitest";
import * as theme from "@/components/shared/charts/theme";
import { standaloneSvg } from "@/lib/formats/shared/standalone-svg";

const chart = {
  markup: '<text fill="var(--color-leak)">var(--color-leak)</text>',
  pixels: 340,
  height: 100,
  framed: true,
  width: "column",
  title: "Leakage",
  notes: ["Pool: main.", "Seed: 7."],
};

describe("standaloneSvg", () => {
  it("is one column wide, and prints what produced the numbers", () => {
    const { text } = standaloneSvg(chart);
    expect(text).toContain('width="3.3in"');
    expect(text).toContain(">Pool: main. Seed: 7.</text>");
  });

  it("draws neither title nor notes in a bare figure, and keeps both as metadata", () => {
    const { text, height } = standaloneSvg({ ...chart, framed: false });
    expect(text.match(/<text/g)).toHaveLength(1);
    expect(text).toContain("<title>Leakage</title>\n<desc>Pool: main.\nSeed: 7.</desc>");
    expect(height).toBe(106);
  });

  it("has a printed colour for each of the charts' colours", () => {
    const colours = JSON.stringify({ ...theme }).match(/var\(.*?\)/g);
    const markup = colours.map((colour) => `<g fill="${colour}"/>`).join("");
    expect(standaloneSvg({ ...chart, markup }).text).not.toContain("var(");
  });

  it("resolves colours in attributes, and leaves text alone", () => {
    expect(standaloneSvg(chart).text).toMatch(/<text fill="#[0-9a-f]{6}">var\(--color-leak\)<\/text>/);
  });

  it("keeps markup and characters that XML forbids out of the file", () => {
    const { text } = standaloneSvg({ ...chart, notes: ["Pool: <script>&\u0001\ud800"] });
    expect(text).toContain("Pool: &#60;script&#62;&#38;\uFFFD\uFFFD");
    expect(text).not.toContain("<script>");
  });

  it("grows to hold long notes", () => {
    const long = standaloneSvg({ ...chart, notes: ["word ".repeat(100)] });
    expect(long.height).toBeGreaterThan(standaloneSvg(chart).height + 50);
  });
});
