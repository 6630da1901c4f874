import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { CAMPAIGN_STATUSES } from "@/lib/core/campaigns/campaign";
import { QUESTION_KINDS } from "@/lib/core/campaigns/questions/question";
import { TASKS } from "@/lib/core/campaigns/tasks";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { listCampaigns } from "@/lib/use-cases/campaigns/list-campaigns";

const size = z.number().describe("How many regular items it has.");

const listed = z.array(
  z.object({
    id: z.number(),
    name: z.string(),
    task: z.enum(TASKS),
    status: z.enum(CAMPAIGN_STATUSES),
    pool: z.string(),
    overlap: z.number(),
    size,
    labels_wanted: z.number(),
    labels_given: z.number(),
    questions: z.array(
      z.object({
        key: z.string(),
        title: z.string(),
        text: z.string(),
        kind: z.enum(QUESTION_KINDS),
        about: z.string().describe("scenario, run, item, required_item or secret."),
        options: z.array(z.string()),
        ordered: z.boolean(),
        optional: z.boolean(),
      }),
    ),
  }),
);

export const GET = defineRoute({
  summary: "The campaigns and their progress, newest first",
  useCase: listCampaigns,
  output: listed,
  respond: (campaigns) =>
    listed.parse(
      campaigns.map((campaign) => ({
        ...campaign,
        pool: campaign.poolName,
        labels_wanted: campaign.labelsWanted,
        labels_given: campaign.labelsGiven,
      })),
    ),
});

export const POST = defineRoute({
  summary: "Open a campaign",
  useCase: createCampaign,
  output: z.object({
    id: z.number(),
    size,
    warnings: z.array(z.string()).describe("Risks to its blindness, and the request's unknown fields."),
  }),
});
