import { renewLease } from "@/lib/db/campaigns/annotating/slots";
import { storeDraft } from "@/lib/db/campaigns/annotating/update-assignment";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { answerInput, requireAccepting, toStored, withOwnAssignment } from "./own-assignment";

/** Keeps an unfinished answer and renews the lease. A draft that arrives after the answer is dropped. */
export const saveDraft = defineUseCase({
  access: "member",
  input: answerInput,
  run: (context, input): Promise<{ saved: boolean }> =>
    withOwnAssignment(context, input.id, async (tx, own) => {
      const draft = JSON.stringify(toStored(own, input, { draft: true }));
      if (own.assignment.status === "submitted") return { saved: false };
      requireAccepting(own.member);
      await renewLease(tx, own.member, input.id, context.now());
      await storeDraft(tx, input.id, draft);
      return { saved: true };
    }),
});
