import { z } from "zod";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import type { ParticipantWork } from "@/lib/core/campaigns/crowd/crowd";
import { surveyQuestionSchema } from "@/lib/core/campaigns/crowd/survey";
import { AppError } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { readParticipants } from "@/lib/db/campaigns/crowd/participants";
import { readSurvey } from "@/lib/db/campaigns/crowd/read-survey";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import type { Crowd } from "@/lib/db/generated/client";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import { readSetting } from "@/lib/db/system/settings";
import { paymentSheet, surveySheet } from "@/lib/formats/campaigns/crowd-sheets";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { campaignId } from "../fields";
import { fileStem } from "../labels/export-labels";

export const crowdSettingsSchema = z.object({
  link: z.string().nullable().describe("A path on this server. Null while it is revoked."),
  joined: z.number(),
  cap: z.number(),
  quota: z.number().nullable(),
  id_parameter: z.string().nullable(),
  consent: z.string(),
  consent_version: z.number(),
  survey: z.array(surveyQuestionSchema),
  completion_code: z.string(),
  screen_out_code: z.string(),
  decline_code: z.string().nullable(),
  redirect: z.string().nullable(),
  gold_threshold: z.number().nullable(),
  gold_minimum: z.number(),
  warnings: z.array(z.string()).describe("Settings that cannot do what they are for."),
});

export type CrowdSettings = z.output<typeof crowdSettingsSchema>;

const input = z.object({ id: campaignId });

export const getCrowd = defineUseCase({
  access: "researcher",
  input,
  run: async ({ db }, { id }): Promise<CrowdSettings> => readCrowdSettings(db, await requireCampaign(db, id)),
});

/** The Crowd page. It shows nobody's answers, so an annotating researcher stays blind. */
export const viewCrowd = defineUseCase({
  access: "researcher",
  input,
  async run(
    { db },
    { id },
  ): Promise<{ id: number; settings: CrowdSettings | null; participants: ParticipantWork[] }> {
    const campaign = await requireCampaign(db, id);
    if (!(await db.crowd.count({ where: { campaignId: id } })))
      return { id, settings: null, participants: [] };
    return {
      id,
      settings: await readCrowdSettings(db, campaign),
      participants: await readParticipants(db, id),
    };
  },
});

interface Sheet {
  fileName: string;
  csv: string;
}

/** The one export that holds a platform's ids. */
export const exportPayments = defineUseCase({
  access: "researcher",
  input,
  async run({ db }, { id }): Promise<Sheet> {
    const campaign = await requireCampaign(db, id);
    return {
      fileName: `${fileStem(campaign)}-payments.csv`,
      csv: paymentSheet(await readParticipants(db, id)),
    };
  },
});

export const exportSurvey = defineUseCase({
  access: "researcher",
  input,
  async run({ db }, { id }): Promise<Sheet> {
    const campaign = await requireCampaign(db, id);
    return { fileName: `${fileStem(campaign)}-survey.csv`, csv: surveySheet(await readSurvey(db, id)) };
  },
});

export function joinPath(id: number, token: string): string {
  return `/join/${id}/${token}`;
}

export async function readCrowdSettings(db: Db, campaign: Campaign): Promise<CrowdSettings> {
  const crowd = await db.crowd.findUnique({
    where: { campaignId: campaign.id },
    include: { consents: { orderBy: { version: "desc" }, take: 1 } },
  });
  if (!crowd) throw new AppError("not_found", `"${campaign.name}" has no link for a crowd yet.`);
  return {
    link: crowd.token && joinPath(campaign.id, crowd.token),
    joined: crowd.joined,
    cap: crowd.cap,
    quota: crowd.quota,
    id_parameter: crowd.idParameter,
    consent: crowd.consents[0]?.text ?? "",
    consent_version: crowd.consentVersion,
    survey: fromStored.survey(crowd.survey),
    completion_code: crowd.completionCode,
    screen_out_code: crowd.screenOutCode,
    decline_code: crowd.declineCode,
    redirect: crowd.redirect,
    gold_threshold: crowd.goldThreshold,
    gold_minimum: crowd.goldMinimum,
    warnings: await findWarnings(db, campaign, crowd),
  };
}

async function findWarnings(
  db: Db,
  { id, size, overlap, goldEvery }: Campaign,
  crowd: Crowd,
): Promise<string[]> {
  const each = Math.min(crowd.quota ?? size, size);
  const gold = await db.campaignItem.count({ where: { campaignId: id, kind: "gold" } });
  const given = Math.min(gold, Math.ceil(each / goldEvery));
  return [
    (await readSetting(db, "publicReading")) &&
      "Public reading is on, so participants can look up the scenarios' lists and the verdicts. An admin can turn it off.",
    crowd.goldThreshold !== null &&
      given < crowd.goldMinimum &&
      `Nobody can be screened out: the threshold waits for ${plural(crowd.goldMinimum, "gold item")}, and each person gets at most ${given}. Under Settings, add gold items or give them more often.`,
    crowd.cap * each < size * overlap &&
      `The crowd alone cannot finish: ${plural(crowd.cap, "person", "people")} with ${plural(each, "item")} each fall short of the ${plural(size * overlap, "label")} wanted.`,
    crowd.redirect?.includes("{code}") === false &&
      "The address to return to has no {code} in it, so it is the same however someone's part ends.",
  ].filter((warning) => warning !== false);
}
