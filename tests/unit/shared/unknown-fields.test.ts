import { expect, test } from "vitest";
import { z } from "zod";
import { download } from "@/app/_lib/download";
import { UNKNOWN_FIELDS_HEADER, unknownFields, withWarnings } from "@/app/_lib/unknown-fields";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { listOf } from "@/lib/use-cases/shared/fields";

const pathsIn = (schema, given) => unknownFields(schema, given).map(({ path }) => path);

test("unknown fields are found at any depth, with the name that was probably meant", () => {
  const given = { name: "x", sampleSize: 5, questions: [{ key: "a" }, { key: "b", choices: ["y"] }] };
  expect(unknownFields(createCampaign.input, given)).toEqual([
    { path: "sampleSize", meant: "sample_size" },
    { path: "questions.1.choices", meant: undefined },
  ]);
});

test("a field is known if any alternative takes it, and open objects take everything", () => {
  const schema = z.object({
    either: z.union([z.object({ a: z.string() }), z.object({ b: z.string() }), z.string()]).nullish(),
    byName: z.record(z.string(), z.object({ a: z.string() })),
    list: listOf(z.object({ a: z.string() })),
    loose: z.looseObject({}),
    json: z.json(),
    anything: z.unknown(),
  });
  const open = { deep: { er: 1 } };
  expect(
    pathsIn(schema, {
      either: { a: "", b: "", c: "" },
      byName: { any: { a: "", c: "" } },
      list: [{ a: "", c: "" }],
      loose: open,
      json: open,
      anything: open,
    }),
  ).toEqual(["either.c", "byName.any.c", "list.0.c"]);
});

test("a value of the wrong type is left to validation, and an inherited name is unknown", () => {
  const schema = z.object({ a: z.string(), b: z.array(z.string()) });
  const given = JSON.parse('{"a": {"x": 1}, "b": [[{"x": 1}]], "constructor": 1, "__proto__": 1}');
  expect(pathsIn(schema, given)).toEqual(["constructor", "__proto__"]);
});

test("an object gains warnings after its own, and any other reply keeps its body and status", async () => {
  const warned = (response) => withWarnings(response, [{ path: "größe\n" }]);
  const object = await warned(Response.json({ id: 1, warnings: ["First."] }, { status: 400 }));
  expect([object.status, await object.json()]).toEqual([
    400,
    { id: 1, warnings: ["First.", "Ignored the unknown field “größe”."] },
  ]);
  for (const reply of [
    () => Response.json([{ id: 1 }]),
    () => new Response(null, { status: 204 }),
    () => download("a.json", "application/json", '{ "id": 1 }'),
    () => download("a.csv", "text/csv", "a,b\n"),
  ]) {
    const response = await warned(reply());
    expect([response.status, await response.text()]).toEqual([reply().status, await reply().text()]);
    expect(decodeURIComponent(response.headers.get(UNKNOWN_FIELDS_HEADER))).toBe("größe\n");
  }
});

test("thousands of long unknown names give a short reply", async () => {
  const unknown = Array.from({ length: 5000 }, (_, index) => ({ path: `${index}${"\ud83d".repeat(500)}` }));
  const response = await withWarnings(Response.json({}), unknown);
  expect(response.headers.get(UNKNOWN_FIELDS_HEADER)).toMatch(/^0.{1,999}$/);
  expect((await response.json()).warnings.slice(20)).toEqual(["Ignored 4,980 more unknown fields."]);
});
