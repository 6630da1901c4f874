import { randomBytes } from "node:crypto";
import { z } from "zod";
import { parseSurvey, type SurveyQuestion } from "@/lib/core/campaigns/crowd/survey";
import { AppError } from "@/lib/core/shared/errors";
import { invalidField } from "@/lib/core/shared/problems";
import { quote } from "@/lib/core/shared/text/quote";
import { lockCrowd } from "@/lib/db/campaigns/crowd/participants";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import type { Crowd } from "@/lib/db/generated/client";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { fromStored } from "@/lib/db/shared/stored-json";
import { audit } from "@/lib/use-cases/shared/audit";
import type { Context } from "@/lib/use-cases/shared/context";
import { defineUseCase, validate } from "@/lib/use-cases/shared/define-use-case";
import { label } from "@/lib/use-cases/shared/fields";
import { campaignId, positive, prose, quotaField } from "../fields";
import { type CrowdSettings, readCrowdSettings } from "./view-crowd";

const allDiffer = (values: unknown[]): boolean => new Set(values).size === values.length;

const identifier = z
  .string()
  .trim()
  .max(60)
  .regex(/^[a-z][\w-]*$/i, "must be a letter, then letters, digits, _ or -");

const surveyField = z
  .array(
    z.object({
      key: identifier,
      text: label,
      options: z.array(label).min(2).max(30).refine(allDiffer, "must all differ"),
    }),
  )
  .max(20)
  .refine((survey) => allDiffer(survey.map(({ key }) => key)), "has a question twice");

const settingsInput = z.object({
  id: campaignId,
  consent: prose(50_000).min(1, "must not be empty").describe("A changed text becomes a new version."),
  cap: positive.max(100_000).describe("The most people who may join, whatever becomes of them."),
  quota: quotaField.nullish().describe("The most regular items for each who joins from now on."),
  id_parameter: identifier.nullish().describe("Such as PROLIFIC_PID. Without one, no id is taken."),
  survey: z
    .union([z.array(z.unknown()), z.string().max(50_000)])
    .default([])
    .describe("A list of {key, text, options}, or the text that the Crowd page takes."),
  completion_code: label.optional().describe("Without one, it stays as it is, or is made up."),
  screen_out_code: label.optional().describe("Without one, it stays as it is, or is made up."),
  decline_code: label.nullish().describe("For someone who does not consent."),
  redirect: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .nullish()
    .describe("Where people go with their code, which takes the place of {code}."),
  gold_threshold: positive.max(100).nullish().describe("In percent. Whoever is below it is screened out."),
  gold_minimum: positive
    .max(1000)
    .default(2)
    .describe("How many gold items come before the threshold applies."),
});

/** Gives a campaign its link, or replaces the link's settings. */
export const putCrowd = defineUseCase({
  access: "researcher",
  input: settingsInput,
  run: (context, input): Promise<CrowdSettings> =>
    context.db.$transaction(async (tx) => {
      const { id } = input;
      const campaign = await requireCampaign(tx, id);
      // There is no row to lock the first time.
      await lockUntilCommit(tx, `crowd of campaign ${id}`);
      const before = await lockCrowd(tx, id);
      const known = fromStored.survey(before?.survey) ?? [];
      const typed = typeof input.survey === "string" ? parseSurvey(input.survey, known) : input.survey;
      const { survey } = validate(z.object({ survey: surveyField }), { survey: typed });
      const consent = await tx.consent.findFirst({ where: { campaignId: id }, orderBy: { version: "desc" } });
      const isRevised = consent?.text !== input.consent;
      const settings = {
        cap: input.cap,
        quota: input.quota ?? null,
        idParameter: input.id_parameter ?? null,
        consentVersion: (consent?.version ?? 0) + (isRevised ? 1 : 0),
        survey: JSON.stringify(survey),
        completionCode: input.completion_code ?? before?.completionCode ?? newCode(),
        screenOutCode: input.screen_out_code ?? before?.screenOutCode ?? newCode(),
        declineCode: input.decline_code ?? null,
        redirect: input.redirect ?? null,
        goldThreshold: input.gold_threshold ?? null,
        goldMinimum: input.gold_minimum,
      };
      if (!allDiffer([settings.completionCode, settings.screenOutCode, settings.declineCode]))
        throw new AppError(
          "invalid_input",
          "The codes must all differ, or the platform cannot tell them apart.",
        );
      if (before) await requireStillTrue(tx, before, settings.idParameter, survey);

      await tx.crowd.upsert({
        where: { campaignId: id },
        create: { ...settings, campaignId: id, token: newLinkToken() },
        update: settings,
      });
      if (isRevised) {
        await tx.consent.create({
          data: {
            campaignId: id,
            version: settings.consentVersion,
            text: input.consent,
            createdAt: context.now(),
          },
        });
      }
      await audit(context, tx, `crowd.${before ? "changed" : "opened"}`, campaign.name);
      return readCrowdSettings(tx, campaign);
    }),
});

/** Nobody can join until there is a new link. Those who are in go on. */
export const revokeLink = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  run: (context, { id }): Promise<CrowdSettings> => setLink(context, id, null),
});

/** Makes a new link, in place of any earlier one. */
export const renewLink = defineUseCase({
  access: "researcher",
  input: z.object({ id: campaignId }),
  run: (context, { id }): Promise<CrowdSettings> => setLink(context, id, newLinkToken()),
});

function setLink(context: Context, id: number, token: string | null): Promise<CrowdSettings> {
  return context.db.$transaction(async (tx) => {
    const campaign = await requireCampaign(tx, id);
    await tx.crowd.updateMany({ where: { campaignId: id }, data: { token } });
    await audit(context, tx, `crowd.link_${token ? "renewed" : "revoked"}`, campaign.name);
    return readCrowdSettings(tx, campaign);
  });
}

/** What participants have given must keep its meaning. */
async function requireStillTrue(
  tx: Db,
  before: Crowd,
  idParameter: string | null,
  survey: SurveyQuestion[],
): Promise<void> {
  const participants = await tx.participant.findMany({
    where: { campaignId: before.campaignId },
    select: { survey: true },
  });
  if (participants.length > 0 && idParameter !== before.idParameter)
    throw invalidField("id_parameter", "cannot change while the campaign has participants");
  const answered = new Set(
    participants.flatMap((each) => Object.keys(fromStored.surveyAnswers(each.survey) ?? {})),
  );
  for (const { key, text, options } of fromStored.survey(before.survey)) {
    const kept = survey.find((question) => question.key === key && question.text === text);
    if (answered.has(key) && !options.every((option) => kept?.options.includes(option)))
      throw invalidField("survey", `${quote(text)} has been answered, so it must keep its text and options`);
  }
}

function newLinkToken(): string {
  return randomBytes(16).toString("base64url");
}

function newCode(): string {
  return `C${randomBytes(4).toString("hex").slice(1).toUpperCase()}`;
}
