import type { CampaignQuestion } from "./questions/question";
import type { SampleDesign } from "./sample";
import type { Task } from "./tasks";

export const CAMPAIGN_STATUSES = ["open", "paused", "closed"] as const;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

/** Practice and gold items have known answers, and stay out of every statistic but gold accuracy. */
export type ItemKind = "regular" | "practice" | "gold";

export interface Campaign {
  id: number;
  name: string;
  task: Task;
  /** The task's, and then the researcher's own. */
  questions: CampaignQuestion[];
  status: CampaignStatus;
  /** Null once the pool is gone. */
  poolId: number | null;
  poolName: string;
  /** How many different people label each item. */
  overlap: number;
  extraOnDisagreement: boolean;
  leaseMinutes: number;
  goldEvery: number;
  sample: SampleDesign;
  /** The number of regular items. */
  size: number;
  guidelineVersion: number;
  createdAt: Date;
  /** Whether simulated raters are among those whose labels count. */
  simulated: boolean;
}

/** What a text calls those whose labels count. A simulated rater is never called a person. */
export function ratersOf({
  simulated,
}: Pick<Campaign, "simulated">): Record<"people" | "People" | "person", string> {
  return simulated
    ? { people: "raters", People: "Raters", person: "rater" }
    : { people: "people", People: "People", person: "person" };
}
