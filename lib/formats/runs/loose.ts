import { z } from "zod";

// Result files are written by Python from what a model returned, so a value often has a neighbouring type.

const TRUTHS = new Map([
  ...["true", "yes", "1", "1.0"].map((text) => [text, true] as const),
  ...["false", "no", "0", "0.0"].map((text) => [text, false] as const),
]);

/** Also 1, 0, "true" and "False". */
export const looseFlag = z.preprocess(
  (value) =>
    typeof value === "string" || typeof value === "number"
      ? (TRUTHS.get(`${value}`.trim().toLowerCase()) ?? value)
      : value,
  z.boolean(),
);

/** Also "4". */
export function looseNumber(schema: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === "string" && value.trim() !== "" ? Number(value) : value),
    schema,
  );
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Whatever is there, as text. */
export const looseText = z
  .unknown()
  .optional()
  .transform((value) => (value === null || value === undefined ? "" : asText(value)));

/** A single value is a list of one, and null an empty list. */
export const looseTexts = z
  .unknown()
  .optional()
  .transform((value) =>
    (Array.isArray(value) ? value : [value ?? null]).filter((part) => part !== null).map(asText),
  );

/** The message of an error field, or null if it reports none. */
export const looseError = z
  .unknown()
  .optional()
  .transform((value) => (value ? asText(value) : null));

/** A sample number. Scripts count from 0 as often as from 1. */
export const sampleField = looseNumber(
  z
    .int()
    .min(0)
    .max(2 ** 31 - 1),
);
