import { z } from "zod";
import type { Campaign, ItemKind } from "@/lib/core/campaigns/campaign";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { type MemberWork, readMemberWork } from "@/lib/db/campaigns/read-member-work";
import { defineUseCase } from "../shared/define-use-case";
import { readBlindnessRisks } from "./blindness-risks";
import { campaignId } from "./fields";
import { type CampaignChoices, readPeople } from "./list-choices";

export interface CampaignSettings {
  campaign: Campaign;
  members: MemberWork[];
  /** Those who could be added. */
  others: CampaignChoices["people"];
  warnings: string[];
  /** Newest first. */
  guidelines: { version: number; text: string; author: string | null; createdAt: Date }[];
  knownItems: { id: number; kind: ItemKind; subject: string; prompt: string; answered: number }[];
}

export const viewSettings = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  async run({ db }, { id }): Promise<CampaignSettings> {
    const campaign = await requireCampaign(db, id);
    const [members, people, warnings, guidelines, known] = await Promise.all([
      readMemberWork(db, id),
      readPeople(db),
      readBlindnessRisks(db, campaign),
      db.guideline.findMany({
        where: { campaignId: id },
        select: { version: true, text: true, createdAt: true, author: { select: { name: true } } },
        orderBy: { version: "desc" },
      }),
      db.campaignItem.findMany({
        where: { campaignId: id, kind: { in: ["practice", "gold"] } },
        include: {
          version: { select: { scenarioId: true, prompt: true } },
          assignments: { where: { status: "submitted" }, select: { id: true } },
        },
        orderBy: [{ kind: "asc" }, { id: "asc" }],
      }),
    ]);
    return {
      campaign,
      members,
      warnings,
      others: people.filter(({ name }) => !members.some((member) => member.name === name)),
      guidelines: guidelines.map(({ author, ...guideline }) => ({
        ...guideline,
        author: author?.name ?? null,
      })),
      knownItems: known.map(({ id, kind, runId, version, assignments }) => ({
        id,
        kind,
        prompt: version.prompt,
        subject: String(runId ?? version.scenarioId),
        answered: assignments.length,
      })),
    };
  },
});
