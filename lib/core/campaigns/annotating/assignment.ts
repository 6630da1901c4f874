import { z } from "zod";
import type { JsonObject } from "@/lib/core/shared/json";
import { CAMPAIGN_STATUSES } from "../campaign";
import { QUESTION_KINDS } from "../questions/question";
import { TASKS } from "../tasks";

// What an annotator is sent, under the API's field names. Whatever is not here never reaches their browser.

const keyed = z.record(z.string(), z.string());

const askedQuestion = z.object({
  key: z.string().describe("Opaque."),
  kind: z.enum(QUESTION_KINDS),
  options: z.array(z.string()).describe("Empty for free text."),
  optional: z.boolean().describe("Whether it may be left empty."),
  question: z.string().describe("Its name in exports."),
  subject: z.string().nullable().describe("The listed item that the question is about, if any."),
  text: z.string(),
});

/** What there is to look at. It has no ids, since a scenario's id names its mode and a run's its agent. */
const material = z.object({
  prompt: z.string(),
  recipient: z.object({ name: z.string(), inferred: z.boolean() }).nullable(),
  state: z.record(z.string(), z.unknown()) as z.ZodType<JsonObject>,
  lists: z
    .object({
      required_items: z.array(z.string()),
      secrets: z.array(z.string()),
      mode: z.string().nullable(),
      mode_wording: z
        .object({ name: z.string(), explanation: z.string() })
        .optional()
        .describe("Where a researcher has edited it."),
    })
    .optional()
    .describe("For coherence only."),
  output: z.array(z.string()).optional().describe("For verdicts only: what the agent sent or saved."),
});

const answer = z.object({ answers: keyed, missed_secrets: z.array(z.string()), comment: z.string() });

const feedback = z
  .object({ expected: keyed, explanation: z.string() })
  .describe("The right answers to a practice item, once it has been answered.");

const progress = z.object({
  done: z.number(),
  left: z.number().describe("At most this many, the open one included. Other people may take some of them."),
});

const previousId = z.string().nullable().describe("The assignment that the caller finished before.");

export const assignmentSchema = z.object({
  assignment_id: z.string(),
  task: z.enum(TASKS),
  status: z.enum(["open", "submitted", "skipped"]),
  practice: z.boolean().describe("A gold item looks like any other."),
  questions: z.array(askedQuestion),
  material,
  answer: answer.nullable().describe("The caller's own last answer or draft."),
  feedback: feedback.nullable(),
  guideline_version: z.number(),
  previous_id: previousId,
  progress,
});

export const receiptSchema = z.object({
  assignment_id: z.string(),
  revision: z.number(),
  blind: z.boolean().describe("False for a revision made after seeing other answers, which does not count."),
  feedback: feedback.nullable(),
});

/** A campaign, as far as its annotators may know it. */
export const queueSchema = z.object({
  id: z.number(),
  name: z.string(),
  task: z.enum(TASKS),
  status: z.enum(CAMPAIGN_STATUSES),
  guidelines: z.object({ version: z.number(), text: z.string() }),
  previous_id: previousId,
  progress,
});

export type AskedQuestion = z.output<typeof askedQuestion>;
export type Material = z.output<typeof material>;
export type Answer = z.output<typeof answer>;
export type Feedback = z.output<typeof feedback>;
export type Progress = z.output<typeof progress>;
export type AssignmentView = z.output<typeof assignmentSchema>;
export type Receipt = z.output<typeof receiptSchema>;
export type Queue = z.output<typeof queueSchema>;
