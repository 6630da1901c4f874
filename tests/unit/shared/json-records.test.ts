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
const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), {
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
    expect(await read('{\n "a": 1,\n "b": 2\n "c": 3\n}')).toMatchObject([{ line: 4 }]);
  });

  test("are limited in depth and length", async () => {
    const [deep] = await read(`{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`);
    expect(deep.problem).toMatch(/nested more than/);
    await expect(read(`{}\n{"a":"${"x".repeat(LIMITS.recordLength)}"}`)).rejects.toThrow(/line 2 .* 16 MB/);
  });
});

test("Windows-1252 is told from UTF-8, also when it starts late", async () => {
  const start = "a".repeat(5000);
  const bytes = Buffer.from(`${start}caf\xe9 \x80 and more`, "latin1");
  expect(decodeText(bytes)).toBe(`${start}café € and more`);
  for (const given of [bytes, Buffer.from(`${start}café € and more`)]) {
    expect((await collect(decodeStream(inChunks(given, 1)))).join("")).toBe(`${start}café € and more`);
  }
});
