import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readJsonRecords } from "@/lib/formats/shared/json/records";
import { splitLines, splitValues } from "@/lib/formats/shared/json/split";
import { LIMITS } from "@/lib/formats/shared/limits";
import { decodeStream, decodeText } from "@/lib/formats/shared/text/decode";

async function* inChunks(whole, size) {
  for (let at = 0; at < whole.length; at += size) yield whole.slice(at, at + size);
}

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

const read = (text) => collect(readJsonRecords(inChunks(Buffer.from(text), 65_536)));
// A file of two or three characters is too short to tell UTF-16 without a mark by.
const object = fc
  .dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }))
  .map((rest) => ({ scenario_id: "s", ...rest }));
const objects = fc.array(object, {
  minLength: 1,
  maxLength: 4,
});

const LAYOUTS = [
  (values) => values.map((value) => JSON.stringify(value)).join("\n"),
  (values) => values.map((value) => `${JSON.stringify(value)}\r\n\r\n`).join(""),
  (values) => values.map((value) => JSON.stringify(value, null, 2)).join("\n"),
  (values) => JSON.stringify(values),
  (values) => JSON.stringify(values, null, 1),
];
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
];

describe("JSON records", () => {
  test("are the same in every layout and encoding", () =>
    fc.assert(
      fc.asyncProperty(
        objects,
        fc.constantFrom(...LAYOUTS),
        fc.constantFrom(...ENCODINGS),
        async (values, layout, encode) => {
          const records = await collect(readJsonRecords(inChunks(encode(layout(values)), 7)));
          expect(JSON.stringify(records.map(({ value }) => value))).toBe(JSON.stringify(values));
        },
      ),
    ));

  test("are split alike wherever the chunks end", () =>
    fc.assert(
      fc.asyncProperty(
        fc.string({ unit: fc.constantFrom(...'{}[]",\\\r\n a'), maxLength: 40 }),
        fc.integer({ min: 1, max: 5 }),
        async (text, size) => {
          for (const split of [splitLines, splitValues]) {
            expect(await collect(split(inChunks(text, size)))).toEqual(
              await collect(split(inChunks(text, 100))),
            );
          }
        },
      ),
    ));

  test("take Python's NaN and Infinity as null, but not inside text", async () => {
    const [{ value }] = await read('{"a": NaN, "b": [-Infinity], "c": "NaN \\" Infinity"}');
    expect(value).toEqual({ a: null, b: [null], c: 'NaN " Infinity' });
  });

  test("count only a cut-off last line as torn", async () => {
    expect((await read('{"a":1}\n{"a":"x'))[1]).toMatchObject({ line: 2, torn: true });
    expect((await read('{"a":1}\n{"a":x}'))[1]).toMatchObject({ line: 2, torn: false });
    expect(await read('{"a":"x\n{"a":1}')).toMatchObject([{ line: 1, torn: false }, { value: { a: 1 } }]);
    expect((await read('[{"a":1},\n')).at(-1)).toMatchObject({ torn: false });
  });

  test("name the line of a mistake inside an indented file", async () => {
    expect(await read('{\n "a": 1,\n "b": 2\n "c": 3\n}')).toMatchObject([
      { line: 4, problem: expect.stringContaining("comma expected") },
    ]);
    expect(await read('{\n "a": "True",\n "b": True\n}')).toMatchObject([
      { line: 3, problem: expect.stringContaining("True") },
    ]);
  });

  test("are limited in depth and length", async () => {
    const [deep] = await read(`{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`);
    expect(deep.problem).toMatch(/nested more than/);
    await expect(read(`{}\n{"a":"${"x".repeat(LIMITS.recordLength)}"}`)).rejects.toThrow(/line 2 .* 16 MB/);
  });
});

describe.each([
  ["whole", async (bytes) => decodeText(bytes)],
  ["as a stream", async (bytes) => (await collect(decodeStream(inChunks(bytes, 4096)))).join("")],
])("text read %s", (_, decode) => {
  const long = "item,rater,label\n".repeat(20_000);

  test.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16, high byte first", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 without a mark", (text) => Buffer.from(text, "utf16le")],
    ["UTF-16 without a mark, high byte first", (text) => Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80"), "latin1")],
  ])("is the same in %s, wherever its first accent stands", async (_, encode) => {
    for (const start of [20, 65_532, long.length]) {
      const text = `${long.slice(0, start)}café € and more\n`;
      expect(await decode(encode(text))).toBe(text);
    }
  });

  test("is refused where one stray byte would spoil later words", async () => {
    const damaged = Buffer.concat([Buffer.from([0x61, 0xe9, 0x0a]), Buffer.from(`${long}Zoë\n`)]);
    await expect(decode(damaged)).rejects.toThrow(/partly in UTF-8/);
  });
});
