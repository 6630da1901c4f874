import type { ParticipantWork } from "@/lib/core/campaigns/crowd/crowd";
import type { Survey } from "@/lib/core/campaigns/crowd/survey";
import { csvText } from "../shared/tables/to-csv";

const PAYMENT_COLUMNS: Record<string, (work: ParticipantWork) => string | number | null> = {
  participant: ({ name }) => name,
  platform_id: ({ platformId }) => platformId,
  study_id: ({ studyId }) => studyId,
  session_id: ({ sessionId }) => sessionId,
  status: ({ status }) => status,
  items: ({ items }) => items,
  regular_items: ({ labels }) => labels,
  skipped: ({ skips }) => skips,
  active_minutes: ({ activeSeconds }) => Math.round(activeSeconds / 0.6) / 100,
  gold_answers: ({ goldAnswers }) => goldAnswers,
  gold_accuracy: ({ goldAnswers, goldRight }) => (goldAnswers > 0 ? goldRight / goldAnswers : null),
  reason: ({ exclusion }) => exclusion,
  consent_version: ({ consentVersion }) => consentVersion,
  consented_at: ({ consentedAt }) => consentedAt.toISOString(),
  ended_at: ({ endedAt }) => endedAt?.toISOString() ?? null,
};

export function paymentSheet(participants: ParticipantWork[]): string {
  const rows = participants.map((work) => Object.values(PAYMENT_COLUMNS).map((cellOf) => cellOf(work)));
  return csvText([Object.keys(PAYMENT_COLUMNS), ...rows]);
}

/** One row for each answer, under the names that the labels' export has. */
export function surveySheet({ questions, answers }: Survey): string {
  const rows = [...answers].flatMap(([name, given]) =>
    questions
      .filter(({ key }) => Object.hasOwn(given, key))
      .map(({ key, text }) => [name, key, text, given[key]]),
  );
  return csvText([["annotator", "question", "text", "answer"], ...rows]);
}
