import { z } from "zod";
import type { AssignmentView } from "@/lib/core/campaigns/annotating/assignment";
import { kindsToTry, type Standing } from "@/lib/core/campaigns/annotating/standing";
import { AppError } from "@/lib/core/shared/errors";
import { lockMember, type Member, rowExists } from "@/lib/db/campaigns/annotating/member";
import { readAssignment } from "@/lib/db/campaigns/annotating/read-assignment";
import { readStanding } from "@/lib/db/campaigns/annotating/read-standing";
import { leaseNextSlot, openKnownItem, renewCurrent } from "@/lib/db/campaigns/annotating/slots";
import type { SqlDb } from "@/lib/db/shared/client";
import { directTransaction } from "@/lib/db/shared/direct";
import { raterOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { campaignId } from "../fields";
import { assignmentId, viewOf, withOwnAssignment } from "./own-assignment";

/** The caller's current assignment, or a new one. Null when nothing is left for them. */
export const nextAssignment = defineUseCase({
  access: "rater",
  input: z.object({ id: campaignId }),
  async run(context, { id }): Promise<AssignmentView | null> {
    const rater = raterOf(context);
    return directTransaction(context.db, async (tx) => {
      const member = await lockMember(tx, rater, { campaignId: id });
      // A participant whose part is over has nothing left, and goes on to their code.
      if (member?.removed && context.actor.kind === "participant") return null;
      if (!member || member.removed) {
        throw (await rowExists(tx, "Campaign", id))
          ? new AppError("forbidden", "You are not one of this campaign's annotators.")
          : new AppError("not_found", `There is no campaign ${id}.`);
      }
      if (member.status === "closed") return null;
      if (member.status === "paused") throw new AppError("conflict", "This campaign is paused.");
      if (member.awaitsSurvey) throw new AppError("conflict", "The survey comes first.");

      const now = context.now();
      const { hasOpen, ...standing } = await readStanding(tx, member, now);
      const assignmentId =
        (hasOpen ? await renewCurrent(tx, member, now) : null) ?? (await openNext(tx, member, standing, now));
      if (!assignmentId) return null;
      return viewOf(tx, { member, ...(await readAssignment(tx, assignmentId)) }, standing);
    });
  },
});

async function openNext(tx: SqlDb, member: Member, standing: Standing, now: Date): Promise<string | null> {
  for (const kind of kindsToTry(standing, `${member.salt}/${member.id}`)) {
    const id = await (kind === "regular"
      ? leaseNextSlot(tx, member, now)
      : openKnownItem(tx, member, kind, now));
    if (id) return id;
  }
  return null;
}

/** One of the caller's own assignments, to go back and revise. */
export const viewAssignment = defineUseCase({
  access: "rater",
  input: z.object({ id: assignmentId }),
  run: (context, { id }): Promise<AssignmentView> =>
    withOwnAssignment(context, id, async (tx, own) => {
      if (own.member.removed) throw new AppError("forbidden", "You are no longer in this campaign.");
      return viewOf(tx, own, await readStanding(tx, own.member, context.now()));
    }),
});
