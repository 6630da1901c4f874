import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { wordingOf } from "@/lib/core/shared/problems";
import { LIMITS } from "./limits";

/** An id or a name: it is indexed, shown and put in URLs, so it is short and printable. */
export const nameField = z
  .string()
  .trim()
  .min(1, "is empty")
  .max(LIMITS.nameLength, `is longer than ${LIMITS.nameLength} characters`)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "holds a control character");

function describe(issue: z.core.$ZodRawIssue): string {
  return issue.input === undefined || issue.input === null ? "is missing" : wordingOf(issue);
}

/** Parses a record of a file. The error names the field: "ground_truth.must_share[2] must be text". */
export function parseFields<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: describe });
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || "the record"} ${message}`);
  throw new AppError("invalid_input", problems.join("; "));
}
