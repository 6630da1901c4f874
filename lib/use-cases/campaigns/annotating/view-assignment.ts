import { z } from "zod";
import type { AssignmentView } from "@/lib/core/campaigns/annotating/assignment";
import { AppError } from "@/lib/core/shared/errors";
import { readStanding } from "@/lib/db/campaigns/annotating/read-standing";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { assignmentId, viewOf, withOwnAssignment } from "./own-assignment";

/** One of the caller's own assignments, to go back and revise. */
export const viewAssignment = defineUseCase({
  access: "member",
  input: z.object({ id: assignmentId }),
  run: (context, { id }): Promise<AssignmentView> =>
    withOwnAssignment(context, id, async (tx, own) => {
      if (own.member.removed) throw new AppError("forbidden", "You are no longer in this campaign.");
      return viewOf(tx, own, await readStanding(tx, own.member, context.now()));
    }),
});
