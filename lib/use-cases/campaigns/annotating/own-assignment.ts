import { z } from "zod";
import type { AssignmentView, Feedback } from "@/lib/core/campaigns/annotating/assignment";
import { progressOf, type Standing } from "@/lib/core/campaigns/annotating/standing";
import { askQuestions, keyedAnswers, orderedAnswers } from "@/lib/core/campaigns/blind-questions";
import { withoutId } from "@/lib/core/campaigns/crowd/crowd";
import { AppError } from "@/lib/core/shared/errors";
import { invalidField } from "@/lib/core/shared/problems";
import { lockMember, type Member, rowExists } from "@/lib/db/campaigns/annotating/member";
import {
  type AskedItem,
  readAssignment,
  type StoredAnswer,
  type StoredAssignment,
} from "@/lib/db/campaigns/annotating/read-assignment";
import { readMaterial } from "@/lib/db/campaigns/read-material";
import type { SqlDb } from "@/lib/db/shared/client";
import { directTransaction } from "@/lib/db/shared/direct";
import { type Context, raterOf } from "@/lib/use-cases/shared/context";
import { label } from "@/lib/use-cases/shared/fields";
import { answersField, missedSecretsField, prose } from "../fields";

export const assignmentId = label.describe("The assignment's id.");

export const answerInput = z.object({
  id: assignmentId,
  answers: answersField,
  comment: prose(5000).default(""),
  missed_secrets: missedSecretsField,
});

export interface OwnAssignment {
  member: Member;
  assignment: StoredAssignment;
  item: AskedItem;
}

/** Runs `work` in a transaction, on an assignment of the caller's that nothing else can change meanwhile. */
export function withOwnAssignment<Result>(
  context: Context,
  id: string,
  work: (tx: SqlDb, own: OwnAssignment) => Promise<Result>,
): Promise<Result> {
  const rater = raterOf(context);
  return directTransaction(context.db, async (tx) => {
    const member = await lockMember(tx, rater, { assignmentId: id });
    if (!member) {
      throw (await rowExists(tx, "Assignment", id))
        ? new AppError("forbidden", "This assignment is someone else's.")
        : new AppError("not_found", "There is no such assignment.");
    }
    const own = { member, ...(await readAssignment(tx, id)) };
    if (own.assignment.sealed)
      throw new AppError(
        "forbidden",
        "This item was answered in another browser, and cannot be opened here.",
      );
    return work(tx, own);
  });
}

/** A paused campaign hands out nothing new, but still takes the answers that people were working on. */
export function requireAccepting({ removed, status }: Member): void {
  if (removed) throw new AppError("forbidden", "You are no longer in this campaign.");
  if (status === "closed")
    throw new AppError("conflict", "This campaign is closed, and takes no more answers.");
}

export function toStored(
  { member, item }: OwnAssignment,
  { answers, comment, missed_secrets }: z.output<typeof answerInput>,
  { draft = false } = {},
): StoredAnswer {
  if (member.task !== "items" && missed_secrets.length > 0) {
    throw invalidField("missed_secrets", "only the items task takes these");
  }
  const clean = (text: string): string => withoutId(text, member.platformId);
  return {
    answers: orderedAnswers(item, answers, { draft }).map((answer, index) =>
      item.questions[index]?.definition.kind === "text" ? clean(answer) : answer,
    ),
    missedSecrets: missed_secrets.map(clean),
    comment: clean(comment),
  };
}

export function feedbackOn({ assignment, item }: OwnAssignment): Feedback | null {
  if (assignment.kind !== "practice") return null;
  return { expected: keyedAnswers(item, item.expected), explanation: item.explanation };
}

/** All that an annotator ever gets to see of an item. */
export async function viewOf(db: SqlDb, own: OwnAssignment, standing: Standing): Promise<AssignmentView> {
  const { member, assignment, item } = own;
  // Before it is submitted, `latest` is the part that a file answered.
  const answer =
    assignment.status === "submitted" ? assignment.latest : (assignment.draft ?? assignment.latest);
  return {
    assignment_id: assignment.id,
    task: member.task,
    status: assignment.status,
    practice: assignment.kind === "practice",
    questions: askQuestions(item, member.personId),
    material: await readMaterial(db, assignment.itemId),
    answer: answer && {
      answers: keyedAnswers(item, answer.answers),
      missed_secrets: answer.missedSecrets,
      comment: answer.comment,
    },
    feedback: assignment.latest && feedbackOn(own),
    guideline_version: member.guidelineVersion,
    previous_id: assignment.previousId,
    progress: progressOf(standing),
  };
}
