import { z } from "zod";
import { decide, reviewState } from "@/lib/core/campaigns/adjudication/decision";
import { humanVerdict } from "@/lib/core/campaigns/adjudication/human-verdict";
import { checkAnswers, type ItemQuestion } from "@/lib/core/campaigns/item-questions";
import { ADJUDICATED } from "@/lib/core/scoring/scored-by";
import { clearAdjudicatedVerdicts } from "@/lib/db/campaigns/adjudication/clear-adjudicated-verdicts";
import { syncExtraSlots } from "@/lib/db/campaigns/extra-slots";
import { lockRaters } from "@/lib/db/campaigns/labels/sync-slots";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { recount } from "@/lib/db/leaderboard/recount";
import { insertVerdicts } from "@/lib/db/runs/insert-verdicts";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { authorIdOf, type Context } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { campaignId, missedSecretsField, orderedAnswersField, reasonField } from "../fields";
import { itemsAtStake, readAnswers } from "../read-answers";
import { itemInput, requireItem } from "./view-item";

/** One for all campaigns, since two of them can decide on the same run. */
const LOCK = "adjudication";

interface Ruling {
  itemId: number;
  questions: ItemQuestion[];
  answers: string[];
  missedSecrets: string[];
  reason: string;
}

/** Records the final answers to an item. The labels stay as they are, and a later decision replaces this one. */
export const adjudicateItem = defineUseCase({
  access: "researcher",
  input: itemInput.extend({
    answers: orderedAnswersField,
    missed_secrets: missedSecretsField,
    reason: reasonField,
  }),
  async run(
    context,
    { id, item: itemId, answers, missed_secrets, reason },
  ): Promise<{ id: number; next_item: number | null }> {
    await context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, LOCK);
      await lockRaters(tx, id, [itemId]);
      const { questions } = await requireItem(tx, id, itemId);
      await record(context, tx, id, [
        {
          itemId,
          questions,
          answers: checkAnswers(questions, answers),
          missedSecrets: missed_secrets,
          reason,
        },
      ]);
    });
    const { decisions } = await readAnswers(context, id, { shows: "totals" });
    const waiting = await itemsAtStake(context, id);
    const disputed = decisions.filter(
      (item) => reviewState(item) === "disputed" && !waiting.has(item.itemId),
    );
    return { id, next_item: (disputed.find((item) => item.itemId > itemId) ?? disputed[0])?.itemId ?? null };
  },
});

/** Makes the shared answers final wherever each of an item's questions has all its labels, and they agree. */
export const acceptUnanimous = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  run: (context, { id }): Promise<{ accepted: number }> =>
    context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, LOCK);
      await lockRaters(tx, id);
      const { campaign, decisions } = await readAnswers(context, id, { shows: "totals", tx });
      const rulings = decisions
        .filter((item) => reviewState(item) === "unanimous")
        .map(({ itemId, questions }) => ({
          itemId,
          questions,
          missedSecrets: [],
          reason: `Accepted as unanimous${campaign.simulated ? ", with simulated raters among those who agreed" : ""}.`,
          answers: questions.map(({ label }) => label ?? ""),
        }));
      await record(context, tx, id, rulings);
      return { accepted: rulings.length };
    }),
});

async function record(context: Context, tx: Db, id: number, rulings: Ruling[]): Promise<void> {
  const authored = { authorId: authorIdOf(context), createdAt: context.now() };
  await tx.adjudication.createMany({
    data: rulings.map(({ questions: _, ...ruling }) => ({ ...ruling, ...authored })),
  });
  await syncExtraSlots(
    tx,
    id,
    rulings.map(({ itemId }) => itemId),
  );
  if ((await requireCampaign(tx, id)).task !== "verdicts") return;
  await replaceVerdicts(tx, new Map(rulings.map((ruling) => [ruling.itemId, ruling])));
}

/** A run's `adjudicated` verdict follows from its last adjudication, which keeps the history. */
async function replaceVerdicts(tx: Db, rulings: Map<number, Ruling>): Promise<void> {
  const runs = await clearAdjudicatedVerdicts(tx, [...rulings.keys()]);
  const scoredBy = { scorer: ADJUDICATED, judge: null, judgePromptVersion: null } as const;
  const verdicts = runs.map(({ itemId, runId, completed, listsHash }) => {
    const { questions, answers, reason } = rulings.get(itemId) as Ruling;
    const verdict = { ...humanVerdict(decide(questions, [answers]), completed), explanation: reason };
    return { runId, scoredBy, listsHash, original: false, verdict };
  });
  await insertVerdicts(tx, verdicts);
  await recount(tx, { agentIds: [...new Set(runs.map(({ agentId }) => agentId))] });
}
