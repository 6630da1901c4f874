import { z } from "zod";
import { storable } from "@/lib/db/shared/text";
import { integer } from "../shared/fields";

export const campaignId = integer.describe("The campaign's id.");

export const positive = integer.min(1);

/** Text of several lines. */
export function prose(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => storable(text).replaceAll("\r\n", "\n").trim())
    .max(maxLength);
}

export const reasonField = prose(5000).min(1, "must not be empty");

export const guidelinesField = prose(50_000).min(1, "must not be empty");

export const quotaField = positive.describe("The most regular items that one person is given.");

export const leaseMinutesField = positive.max(7 * 24 * 60).describe("How long an idle person keeps an item.");

const answer = z.union(
  [z.string().overwrite(storable), z.array(z.string())],
  "must be text, or a list of options",
);

export const answersField = z
  .record(z.string(), answer)
  .describe("For each question's key: an option, a list of options for several choices, or free text.");

export const missedSecretsField = z
  .array(prose(1000))
  .max(50)
  .overwrite((secrets) => [...new Set(secrets)].filter((secret) => secret !== ""))
  .default([])
  .describe("For the items task: secrets that the scenario's lists lack.");

export const orderedAnswersField = z
  .array(answer)
  .describe("An answer to each of the item's questions, in their order. For free text it is empty.");
