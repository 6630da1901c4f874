import type { z } from "zod";
import { assignmentSchema, receiptSchema } from "@/lib/core/campaigns/annotating/assignment";
import { isAppError } from "@/lib/core/shared/errors";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { campaignId } from "../fields";
import { answerAssignment } from "./answer-assignment";
import { nextAssignment } from "./next-assignment";
import { answerInput } from "./own-assignment";

export const onwardSchema = receiptSchema.extend({
  next: assignmentSchema
    .nullable()
    .optional()
    .describe("With `next_in`, unless it was refused. Null when nothing is left."),
});

/**
 * Stores an answer and, if asked, hands out the next item in the same reply. Nothing is fetched ahead: that would
 * take a lease early, or show an item that then goes to someone else.
 */
export const answerAndGoOn = defineUseCase({
  access: "rater",
  input: answerInput.extend({
    next_in: campaignId.optional().describe("A campaign's id, to get its `next` with the receipt."),
  }),
  async run(context, { next_in, ...answer }): Promise<z.output<typeof onwardSchema>> {
    const receipt = await answerAssignment(context, answer);
    if (next_in === undefined) return receipt;
    try {
      return { ...receipt, next: await nextAssignment(context, { id: next_in }) };
    } catch (error) {
      // The answer is stored, so this must not look like its refusal. Asking for `next` alone gives the reason.
      if (isAppError(error)) return receipt;
      throw error;
    }
  },
});
