import { z } from "zod";
import {
  type ItemDecision,
  REVIEW_STATES,
  type ReviewState,
  reviewState,
} from "@/lib/core/campaigns/adjudication/decision";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer } from "@/lib/use-cases/shared/fields";
import { campaignId } from "../fields";
import { readAnswers } from "../read-answers";

const PAGE_SIZE = 50;

export interface ReviewList {
  campaign: Campaign;
  state: ReviewState;
  /** Few campaigns have items with only free text, so that state is there only if one is in it. */
  counts: Record<Exclude<ReviewState, "written">, number> & { written?: number };
  /** `disputed` is null for an incomplete item, whose answers stay hidden until it is opened. */
  items: {
    itemId: number;
    name: string;
    prompt: string;
    labelCount: number;
    questions: number;
    disputed: number | null;
  }[];
  /** Items in this state that are not listed, because they wait for the reader's own label. */
  withheld: number;
  nextCursor: number | null;
}

/** A page of the items that are in one state of adjudication. */
export const listForReview = defineUseCase({
  access: "researcher",
  input: z.object({
    id: campaignId,
    state: z.enum(REVIEW_STATES).default("disputed"),
    cursor: integer.default(0),
  }),
  async run(context, { id, state, cursor }): Promise<ReviewList> {
    const { campaign, decisions, reveal } = await readAnswers(context, id, { shows: "totals" });
    const inState = (wanted: ReviewState): ItemDecision[] =>
      decisions.filter((item) => reviewState(item) === wanted);
    const rest = inState(state).filter(({ itemId }) => itemId > cursor);
    // Knowing that the others agreed with you, or did not, is knowing their answers.
    const {
      shown: page,
      total,
      withheld,
    } = state === "incomplete"
      ? { shown: rest.slice(0, PAGE_SIZE), total: rest.length, withheld: 0 }
      : await reveal(rest, PAGE_SIZE);

    const versions = await context.db.scenarioVersion.findMany({
      where: { id: { in: page.map(({ versionId }) => versionId) } },
      select: { id: true, prompt: true },
    });
    return {
      campaign,
      state,
      counts: Object.fromEntries(
        REVIEW_STATES.map((each) => [each, inState(each).length]).filter(
          ([each, count]) => each !== "written" || count,
        ),
      ) as ReviewList["counts"],
      items: page.map(({ itemId, name, versionId, labelCount, questions }) => ({
        itemId,
        name,
        labelCount,
        questions: questions.length,
        prompt: versions.find((version) => version.id === versionId)?.prompt ?? "",
        disputed:
          state === "incomplete"
            ? null
            : questions.filter(({ basis }) => basis === "split" || basis === "majority").length,
      })),
      withheld,
      nextCursor: total > PAGE_SIZE ? (page.at(-1)?.itemId ?? null) : null,
    };
  },
});

/** What people concluded about every item that has a label. */
export const listDecisions = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run(context, { id }): Promise<ItemDecision[]> {
    return (await readAnswers(context, id, { shows: "everything" })).decisions;
  },
});
