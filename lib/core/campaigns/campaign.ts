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
}
