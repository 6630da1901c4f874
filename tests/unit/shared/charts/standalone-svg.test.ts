import { describe, expect, it } from "vitest";
import { standaloneSvg } from "@/lib/formats/shared/standalone-svg";

const chart = {
  markup: '<text fill="var(--color-leak)">var(--color-leak)</text>',
  height: 100,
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
