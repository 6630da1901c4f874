import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { releaseSlots } from "@/lib/db/campaigns/annotating/slots";
import { markSkipped } from "@/lib/db/campaigns/annotating/update-assignment";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { reasonField } from "../fields";
import { assignmentId, requireAccepting, withOwnAssignment } from "./own-assignment";

/** Hands an item on to someone else. It is not offered to the caller again. */
export const skipAssignment = defineUseCase({
  access: "member",
  input: z.object({ id: assignmentId, reason: reasonField }),
  run: (context, { id, reason }): Promise<void> =>
    withOwnAssignment(context, id, async (tx, { member, assignment }) => {
      if (assignment.status === "skipped") return;
      if (assignment.status === "submitted") {
        throw new AppError("conflict", "You have already answered this item. You can revise your answer.");
      }
      requireAccepting(member);
      await releaseSlots(tx, { id });
      await markSkipped(tx, id, reason, context.now());
    }),
});
