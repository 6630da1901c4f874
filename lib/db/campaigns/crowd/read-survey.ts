import type { Survey } from "@/lib/core/campaigns/crowd/survey";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";

export async function readSurvey(db: Db, campaignId: number): Promise<Survey> {
  const crowd = await db.crowd.findUnique({
    where: { campaignId },
    select: {
      survey: true,
      participants: {
        where: { survey: { not: null }, member: { excludedAt: null } },
        select: { survey: true, member: { select: { name: true } } },
        orderBy: { memberId: "asc" },
      },
    },
  });
  return {
    questions: fromStored.survey(crowd?.survey) ?? [],
    answers: new Map(
      crowd?.participants.map(({ member, survey }) => [member.name, fromStored.surveyAnswers(survey) ?? {}]),
    ),
  };
}
