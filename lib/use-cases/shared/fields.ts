import { z } from "zod";

// Schemas for values that arrive as JSON from the API, and as text from URLs, forms and flags.

/** A whole number that fits a database integer. */
export const integer = z.coerce
  .number<number | string>()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

/** True or false, also as "true", "1", "yes" or a checkbox's "on". */
export const flag = z.union([z.boolean(), z.stringbool()], "must be true or false");

/** A name on one line. */
export const label = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must not hold control characters");

/** A list, of which a URL or a form may give a single value. */
export function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]> {
  return z.preprocess((value: z.input<Item> | z.input<Item>[]) => [value].flat(), z.array(item)) as never;
}

export const noInput = z.object({});
