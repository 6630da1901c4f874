import { z } from "zod";
import { checkAnswers, withoutDefinitions } from "@/lib/core/campaigns/item-questions";
import type { Task } from "@/lib/core/campaigns/tasks";
import { AppError } from "@/lib/core/shared/errors";
import { lockItem } from "@/lib/db/campaigns/annotating/member";
import { insertSlots } from "@/lib/db/campaigns/insert-items";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { readSpareSubjects, type SpareSubject } from "@/lib/db/campaigns/read-spare-subjects";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { authorIdOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";
import { campaignId, orderedAnswersField, prose } from "./fields";
import { requireSubject, type Subject } from "./find-subject";

// Practice and gold items: those whose right answers the researcher gives.

const subjectField = prose(1000)
  .min(1)
  .describe("A scenario's id or, in a campaign on runs, a run's number.");

export interface KnownItemForm {
  task: Task;
  suggestions: SpareSubject[];
  /** Null where none was named, and there is none to suggest. */
  chosen: (Subject & { subject: string }) | null;
}

export const viewKnownItem = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, subject: subjectField.optional() }),
  async run({ db }, input): Promise<KnownItemForm> {
    const campaign = await requireCampaign(db, input.id);
    const suggestions = await readSpareSubjects(db, campaign);
    const subject = input.subject ?? suggestions[0]?.subject;
    return {
      task: campaign.task,
      suggestions,
      chosen: subject ? { subject, ...(await requireSubject(db, campaign, subject)) } : null,
    };
  },
});

/** Adds a practice or gold item, or corrects its answers. One from the sample leaves the sample. */
export const putKnownItem = defineUseCase({
  access: "researcher",
  input: z.object({
    id: campaignId,
    subject: subjectField,
    kind: z.enum(["practice", "gold"]),
    answers: orderedAnswersField,
    explanation: prose(5000).default("").describe("Shown with the right answers to a practice item."),
  }),
  run: (context, { id, subject, kind, answers, explanation }): Promise<{ id: number; item: number }> =>
    context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, `known items ${id}`);
      const { name, versionId, runId, questions, item } = await requireSubject(
        tx,
        await requireCampaign(tx, id),
        subject,
      );
      const expected = checkAnswers(questions, answers);
      if (item && item.kind !== kind) await withdraw(tx, item.id);
      if (item?.kind === "regular")
        await tx.campaign.update({ where: { id }, data: { size: { decrement: 1 } } });
      const known = { kind, expected, explanation };
      const saved = await tx.campaignItem.upsert({
        where: { campaignId_name: { campaignId: id, name } },
        create: {
          campaignId: id,
          name,
          versionId,
          runId,
          questions: JSON.stringify(withoutDefinitions(questions)),
          ...known,
        },
        update: known,
      });
      // Its author knows the answers, and so is never tested on it.
      const userId = authorIdOf(context);
      if (userId && kind === "gold") {
        await tx.exposure.createMany({
          data: { itemId: saved.id, userId, seenAt: context.now() },
          skipDuplicates: true,
        });
      }
      return { id, item: saved.id };
    }),
});

/** Removes a practice or gold item that nobody has been given. One that came from the sample returns to it. */
export const removeKnownItem = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId, item: integer }),
  run: ({ db }, { id, item: itemId }): Promise<void> =>
    db.$transaction(async (tx) => {
      await lockUntilCommit(tx, `known items ${id}`);
      const item = await tx.campaignItem.findFirst({
        where: { id: itemId, campaignId: id, kind: { not: "regular" } },
      });
      if (!item) throw new AppError("not_found", `This campaign has no practice or gold item ${itemId}.`);
      await withdraw(tx, itemId);
      if (item.stratum === null) {
        await tx.campaignItem.delete({ where: { id: itemId } });
        return;
      }
      await tx.campaignItem.update({
        where: { id: itemId },
        data: { kind: "regular", expected: [], explanation: "" },
      });
      await tx.exposure.deleteMany({ where: { itemId } });
      await tx.campaign.update({ where: { id }, data: { size: { increment: 1 } } });
      await insertSlots(tx, id);
    }),
});

/** Takes an item out of every queue, unless that would lose someone's work. */
async function withdraw(tx: Db, itemId: number): Promise<void> {
  await tx.slot.deleteMany({ where: { itemId } });
  await lockItem(tx, itemId);
  if (
    (await tx.assignment.count({ where: { itemId } })) +
      (await tx.adjudication.count({ where: { itemId } })) >
    0
  ) {
    throw new AppError("conflict", "Someone has already been given this item, so it stays what it is.");
  }
}
