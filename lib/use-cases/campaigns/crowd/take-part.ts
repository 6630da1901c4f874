import { z } from "zod";
import { progressOf } from "@/lib/core/campaigns/annotating/standing";
import { handoverOf, type Participation } from "@/lib/core/campaigns/crowd/crowd";
import { checkSurveyAnswers } from "@/lib/core/campaigns/crowd/survey";
import { lockMember } from "@/lib/db/campaigns/annotating/member";
import { readStanding } from "@/lib/db/campaigns/annotating/read-standing";
import { releaseSlots } from "@/lib/db/campaigns/annotating/slots";
import { lockCrowd } from "@/lib/db/campaigns/crowd/participants";
import { fromStored } from "@/lib/db/shared/stored-json";
import { type Context, participantOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { noInput } from "@/lib/use-cases/shared/fields";
import { dismiss, screenOutIfDue } from "./dismiss";

export const viewParticipation = defineUseCase({
  access: "participant",
  input: noInput,
  run: participationOf,
});

/** The first answers stand, so a request that is sent twice does no harm. */
export const answerSurvey = defineUseCase({
  access: "participant",
  input: z.object({
    answers: z.record(z.string(), z.string()).default({}).describe("An option for each question's key."),
  }),
  async run(context, { answers }): Promise<Participation> {
    const { memberId, campaignId } = participantOf(context);
    await context.db.$transaction(async (tx) => {
      const crowd = await lockCrowd(tx, campaignId);
      checkSurveyAnswers(fromStored.survey(crowd?.survey) ?? [], answers);
      await tx.participant.updateMany({
        where: { memberId, status: "working", survey: null },
        data: { survey: JSON.stringify(answers) },
      });
    });
    return participationOf(context);
  },
});

/** Completes someone who has nothing left to do, or whose campaign has closed. For anyone else it changes nothing. */
export const finishParticipation = defineUseCase({
  access: "participant",
  input: noInput,
  async run(context): Promise<Participation> {
    const participant = participantOf(context);
    const { memberId, campaignId } = participant;
    await screenOutIfDue(context, participant);
    await context.db.$transaction(async (tx) => {
      const member = await lockMember(tx, participant, { campaignId });
      if (!member || member.removed || member.status === "paused") return;
      const now = context.now();
      const isDone = !member.awaitsSurvey && progressOf(await readStanding(tx, member, now)).left === 0;
      if (!isDone && member.status !== "closed") return;
      await tx.participant.update({ where: { memberId }, data: { status: "completed", endedAt: now } });
      await releaseSlots(tx, { memberId });
    });
    return participationOf(context);
  },
});

/** Takes back one's consent, also after finishing. The record stays until it is erased, so that they can be paid. */
export const withdraw = defineUseCase({
  access: "participant",
  input: noInput,
  async run(context): Promise<Participation> {
    await dismiss(context, participantOf(context), { status: "withdrawn" });
    return participationOf(context);
  },
});

async function participationOf(context: Context): Promise<Participation> {
  const { memberId, campaignId } = participantOf(context);
  const { status, survey, consentVersion, member, crowd } = await context.db.participant.findUniqueOrThrow({
    where: { memberId },
    include: { member: { include: { campaign: { select: { name: true, status: true } } } }, crowd: true },
  });
  const consent = await context.db.consent.findUniqueOrThrow({
    where: { campaignId_version: { campaignId, version: consentVersion } },
  });
  const step = ((): Participation["step"] => {
    // Someone who has earned their code keeps it, whatever becomes of their labels.
    if (status !== "working") return status;
    if (member.excludedAt || member.machine) return "excluded";
    if (member.campaign.status === "paused") return "paused";
    return survey === null ? "survey" : "working";
  })();
  const codes: Partial<Record<typeof step, string>> = {
    completed: crowd.completionCode,
    screened_out: crowd.screenOutCode,
  };
  return {
    step,
    pseudonym: member.name,
    campaign: member.campaign.name,
    consent: consent.text,
    survey: step === "survey" ? fromStored.survey(crowd.survey) : [],
    handover: handoverOf(codes[step] ?? null, crowd.redirect),
  };
}
