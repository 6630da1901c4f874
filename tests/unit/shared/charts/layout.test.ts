import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { familyStyles } from "@/lib/core/shared/charts/family-styles";
import { crosses, ticksAround } from "@/lib/core/shared/charts/geometry";
import { layOutMatrix } from "@/lib/core/shared/charts/matrix-layout";
import { textWidth, widestWord, wrap } from "@/lib/core/shared/charts/text";

describe("text", () => {
  it("measures with Helvetica's widths", () => {
    expect(textWidth("Wi~", 1000)).toBe(944 + 222 + 584);
  });

  it("breaks a name between its parts, and not inside the model's id", () => {
    expect(wrap("gpt-4-0613 + privacy prompt", 110)).toEqual(["gpt-4-0613", "+ privacy prompt"]);
    expect(wrap("llama-2-70b-chat-tg + privacy prompt", 85)).toEqual([
      "llama-2-70b-",
      "chat-tg",
      "+ privacy prompt",
    ]);
  });

  it("breaks after separators", () => {
    expect(wrap("scripted/middling-twin", 70)).toEqual(["scripted/", "middling-twin"]);
  });

  it("keeps all of any text, within its width", () => {
    const text = fc.string({ unit: fc.constantFrom(..."aWi é日/-_+("), maxLength: 120, size: "max" });
    fc.assert(
      fc.property(text, fc.integer({ min: 20, max: 300 }), (name, width) => {
        const lines = wrap(name, width);
        expect(lines.join("").replaceAll(" ", "")).toBe(name.replaceAll(" ", ""));
        expect(lines.filter((line) => textWidth(line) > width + 0.001)).toEqual([]);
      }),
    );
  });

  it("divides no word that fits a line", () => {
    const words = fc.array(fc.stringMatching(/^[a-zW]{1,14}$/), { minLength: 1 });
    fc.assert(
      fc.property(words, fc.constantFrom(" ", "-", "/", " + "), fc.nat(80), (parts, joint, spare) => {
        const name = parts.join(joint);
        expect(
          wrap(name, widestWord([name]) + spare)
            .join(" ")
            .match(/\w+/g),
        ).toEqual(parts);
      }),
    );
  });
});

describe("geometry", () => {
  it.each([
    [[-5, 5, 15, 5], true],
    [[-5, -5, 15, 15], true],
    [[-5, 12, 15, 12], false],
    [[-5, 5, -1, 5], false],
    [[-6, 5, 5, -6], false],
  ])("knows whether %j crosses a square", ([x1, y1, x2, y2], expected) => {
    const segment = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    expect(crosses(segment, { x: 0, y: 0, width: 10, height: 10 })).toBe(expected);
  });

  it("finds round ticks that include zero", () => {
    expect(ticksAround([-0.42, -0.3], 5)).toEqual([-0.5, -0.4, -0.3, -0.2, -0.1, 0]);
    expect(ticksAround([-0.02, 0.23], 3)).toEqual([-0.2, 0, 0.2, 0.4]);
    expect(ticksAround([0], 4)).toEqual([0, 0.05]);
  });
});

describe("familyStyles", () => {
  it("gives a well-known family the same look in every chart", () => {
    expect(familyStyles(["Acme", "GPT"])("GPT")).toEqual(familyStyles(["GPT", "Claude"])("GPT"));
  });

  it("gives forty families a look each", () => {
    const families = Array.from({ length: 40 }, (_, index) => `family ${index}`);
    const looks = families.map(familyStyles(families)).map((style) => JSON.stringify(style));
    expect(new Set(looks).size).toBe(40);
  });
});

describe("layOutMatrix", () => {
  it("fits 117 scenarios into one band on a page, and into several on a phone", () => {
    const bands = (width) => layOutMatrix({ rows: 15, columns: 117, left: 118, top: 0, width }).bands.length;
    expect([bands(700), bands(340)]).toEqual([1, 3]);
  });

  it("finds every cell again under its middle", () => {
    const sizes = [
      fc.integer({ min: 1, max: 8 }),
      fc.integer({ min: 1, max: 150 }),
      fc.integer({ min: 250, max: 1200 }),
    ];
    fc.assert(
      fc.property(...sizes, fc.nat(), fc.nat(), (rows, columns, width, down, across) => {
        const layout = layOutMatrix({ rows, columns, left: 118, top: 4, width });
        const place = { row: (down % (rows + 1)) - 1, column: across % columns };
        const box = layout.boxOf(place);
        expect(box.x + box.width).toBeLessThanOrEqual(width + 0.001);
        expect(layout.placeAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 })).toEqual(place);
      }),
    );
  });
});
