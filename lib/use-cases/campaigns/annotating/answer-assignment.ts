import { z } from "zod";
import type { Receipt } from "@/lib/core/campaigns/annotating/assignment";
import { quotaLeft } from "@/lib/core/campaigns/annotating/standing";
import { withoutId } from "@/lib/core/campaigns/crowd/crowd";
import { AppError } from "@/lib/core/shared/errors";
import type { StoredAnswer } from "@/lib/db/campaigns/annotating/read-assignment";
import { readStanding } from "@/lib/db/campaigns/annotating/read-standing";
import { fillFreeSlot, fillHeldSlot, releaseSlots, renewLease } from "@/lib/db/campaigns/annotating/slots";
import { insertRevision, markSkipped, storeDraft } from "@/lib/db/campaigns/annotating/write-assignment";
import { syncExtraSlots } from "@/lib/db/campaigns/extra-slots";
import type { SqlDb } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { screenOutIfDue } from "../crowd/dismiss";
import { reasonField } from "../fields";
import {
  answerInput,
  assignmentId,
  feedbackOn,
  type OwnAssignment,
  requireAccepting,
  toStored,
  withOwnAssignment,
} from "./own-assignment";

/** Stores an answer as the assignment's next revision. The same answer again changes nothing. */
export const answerAssignment = defineUseCase({
  access: "rater",
  input: answerInput,
  async run(context, input): Promise<Receipt> {
    const { kind, ...receipt } = await withOwnAssignment(context, input.id, async (tx, own) => {
      const answer = toStored(own, input);
      const { latest, kind } = own.assignment;
      const { number, blind } =
        latest && isSame(latest, answer) ? latest : await addRevision(tx, own, answer, context.now());
      return { kind, assignment_id: input.id, revision: number, blind, feedback: feedbackOn(own) };
    });
    if (kind === "gold" && context.actor.kind === "participant") await screenOutIfDue(context, context.actor);
    return receipt;
  },
});

function isSame(a: StoredAnswer, b: StoredAnswer): boolean {
  const text = (answer: StoredAnswer): string =>
    JSON.stringify([answer.answers, answer.missedSecrets, answer.comment]);
  return text(a) === text(b);
}

async function addRevision(
  tx: SqlDb,
  own: OwnAssignment,
  answer: StoredAnswer,
  now: Date,
): Promise<{ number: number; blind: boolean }> {
  const { member, assignment } = own;
  const { id, itemId, kind, latest, exposed, decided } = assignment;
  requireAccepting(member);
  // Of two people who answer last at the same moment, one must see that they disagree.
  const watchesAgreement = member.extraOnDisagreement && kind === "regular";
  if (watchesAgreement) await lockUntilCommit(tx, `campaign item ${itemId}`);

  if (decided)
    throw new AppError("conflict", "This item already has its final decision, so it takes no more answers.");
  const revises = assignment.status === "submitted";
  if (!revises) {
    if (exposed)
      throw new AppError("conflict", "You have seen other answers to this item, so yours cannot count.");
    if (kind === "regular") await fillSlot(tx, own, now);
  }
  const blind = !exposed && !(revises && kind === "practice");
  const revision = { number: (latest?.number ?? 0) + 1, blind };
  const { guidelineVersion } = revises ? member : assignment;
  await insertRevision(tx, id, { ...revision, ...answer, guidelineVersion }, now);
  if (watchesAgreement) await syncExtraSlots(tx, member.campaignId, [itemId]);
  return revision;
}

async function fillSlot(tx: SqlDb, { member, assignment }: OwnAssignment, now: Date): Promise<void> {
  if (await fillHeldSlot(tx, assignment.id)) return;
  if (quotaLeft(await readStanding(tx, member, now)) > 0 && (await fillFreeSlot(tx, assignment, now))) return;
  throw new AppError(
    "conflict",
    "This item has been handed on to someone else, so your answer was not stored.",
  );
}

/** Keeps an unfinished answer and renews the lease. A draft that arrives after the answer is dropped. */
export const saveDraft = defineUseCase({
  access: "rater",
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

/** Hands an item on to someone else. It is not offered to the caller again. */
export const skipAssignment = defineUseCase({
  access: "rater",
  input: z.object({ id: assignmentId, reason: reasonField }),
  run: (context, { id, reason }): Promise<void> =>
    withOwnAssignment(context, id, async (tx, { member, assignment }) => {
      if (assignment.status === "skipped") return;
      if (assignment.status === "submitted") {
        throw new AppError("conflict", "You have already answered this item. You can revise your answer.");
      }
      requireAccepting(member);
      await releaseSlots(tx, { id });
      await markSkipped(tx, id, withoutId(reason, member.platformId), context.now());
    }),
});
