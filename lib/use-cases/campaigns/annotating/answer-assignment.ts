import type { Receipt } from "@/lib/core/campaigns/annotating/assignment";
import { quotaLeft } from "@/lib/core/campaigns/annotating/standing";
import { AppError } from "@/lib/core/shared/errors";
import { insertRevision } from "@/lib/db/campaigns/annotating/insert-revision";
import type { StoredAnswer } from "@/lib/db/campaigns/annotating/read-assignment";
import { readStanding } from "@/lib/db/campaigns/annotating/read-standing";
import { fillFreeSlot, fillHeldSlot } from "@/lib/db/campaigns/annotating/slots";
import { syncExtraSlots } from "@/lib/db/campaigns/extra-slots";
import type { SqlDb } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import {
  answerInput,
  feedbackOn,
  type OwnAssignment,
  requireAccepting,
  toStored,
  withOwnAssignment,
} from "./own-assignment";

/** Stores an answer as the assignment's next revision. The same answer again changes nothing. */
export const answerAssignment = defineUseCase({
  access: "member",
  input: answerInput,
  run: (context, input): Promise<Receipt> =>
    withOwnAssignment(context, input.id, async (tx, own) => {
      const answer = toStored(own, input);
      const { latest } = own.assignment;
      const { number, blind } =
        latest && isSame(latest, answer) ? latest : await addRevision(tx, own, answer, context.now());
      return { assignment_id: input.id, revision: number, blind, feedback: feedbackOn(own) };
    }),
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
  const { id, itemId, kind, latest, exposed } = assignment;
  requireAccepting(member);
  // Of two people who answer last at the same moment, one must see that they disagree.
  const watchesAgreement = member.extraOnDisagreement && kind === "regular";
  if (watchesAgreement) await lockUntilCommit(tx, `campaign item ${itemId}`);

  if (!latest) {
    if (exposed)
      throw new AppError("conflict", "You have seen other answers to this item, so yours cannot count.");
    if (kind === "regular") await fillSlot(tx, own, now);
  }
  const revision = { number: (latest?.number ?? 0) + 1, blind: !exposed && !(latest && kind === "practice") };
  const { guidelineVersion } = latest ? member : assignment;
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
