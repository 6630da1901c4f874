import { expect, test } from "vitest";
import { z } from "zod";
import { withUsableQuery } from "@/app/_lib/query";
import { AppError } from "@/lib/core/shared/errors";
import { pageMessage } from "@/lib/core/shared/problems";
import { validate } from "@/lib/use-cases/shared/define-use-case";
import { integer, label } from "@/lib/use-cases/shared/fields";

function refusalOf(shape, value) {
  try {
    validate(z.strictObject(shape), value);
  } catch (error) {
    return error;
  }
  throw new Error("It was accepted.");
}

test.each([
  [integer.max(500), "501", "must be at most 500"],
  [integer, "-1", "must be at least 0"],
  [integer, "1.5", "must be a whole number"],
  [integer, "many", "must be a number"],
  [z.number().gt(0.5), 0.5, "must be more than 0.5"],
  [label, "x".repeat(201), "must have at most 200 characters"],
  [label, ["a", "b"], "must be text"],
  [label, undefined, "is required"],
  [z.array(label).min(1), [], "must not be empty"],
  [z.array(label).max(1), ["a", "b"], "must have at most 1 entry"],
  [z.enum(["state", "ui"]), "both", "must be one of state, ui"],
  [z.url(), "nowhere", "must be a web address"],
  [z.union([z.number(), z.boolean()]), "x", "is not valid"],
])("a wrong field is described in plain words (%#)", (schema, value, problem) => {
  expect(refusalOf({ max_calls: schema }, { max_calls: value }).message).toBe(`max_calls: ${problem}`);
});

test("a script is told the field's path, and a page its name", () => {
  const shape = { missed_secrets: z.array(z.string().max(1000)), overlap: integer };
  const error = refusalOf(shape, { missed_secrets: ["x".repeat(1001)], overlap: "x" });
  expect(error.problems.map(({ field }) => field)).toEqual(["missed_secrets.0", "overlap"]);
  expect(pageMessage(error, (name) => ({ overlap: "Labels per item" })[name])).toBe(
    "Missed secrets, entry 1: must have at most 1,000 characters; Labels per item: must be a number.",
  );
  expect(pageMessage(new AppError("invalid_input", "my_labels.csv: is empty"))).toBe(
    "my_labels.csv: is empty",
  );
});

async function aPage(query) {
  validate(z.object({ limit: integer.optional(), cursor: integer.optional() }), query);
  if (query.pool === "gone") throw new AppError("invalid_input", "There is no such pool.");
  if (query.version === "99") throw new AppError("not_found", "There is no such version.");
  return query;
}

test.each([
  [{ limit: "5", track: "ui" }, []],
  [{ limit: "x", cursor: "y", track: "ui" }, ["limit", "cursor"]],
  [{ track: "ui", pool: "gone" }, ["pool"]],
  [{ track: "ui", version: "99" }, ["version"]],
  [{ pool: "gone", version: "99" }, ["pool", "version"]],
])("a page is drawn without the unusable part of %j", async (query, leftOut) => {
  const outcome = await withUsableQuery(query, aPage);
  expect(outcome.leftOut).toEqual(leftOut);
  expect(Object.keys(outcome.result)).toEqual(Object.keys(query).filter((name) => !leftOut.includes(name)));
  expect(outcome.reason !== undefined).toBe(leftOut.length > 0);
});

test("a refusal that is not about the query stands", async () => {
  const missing = () => Promise.reject(new AppError("not_found", "There is no such run."));
  await expect(withUsableQuery({ pool: "main" }, missing)).rejects.toThrow("There is no such run.");
});
