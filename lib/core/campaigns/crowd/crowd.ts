import { z } from "zod";
import { surveyQuestionSchema } from "./survey";

export const PROLIFIC = {
  idParameter: "PROLIFIC_PID",
  redirect: "https://app.prolific.com/submissions/complete?cc={code}",
};

/** `excluded` is a researcher's doing, and can be taken back. The last three are for good. */
export const PARTICIPANT_STATUSES = [
  "working",
  "excluded",
  "completed",
  "screened_out",
  "withdrawn",
] as const;
export type ParticipantStatus = (typeof PARTICIPANT_STATUSES)[number];

/** Screening out and withdrawing also exclude someone's labels, and say more than that they are excluded. */
export function statusOf(status: ParticipantStatus, excluded: boolean): ParticipantStatus {
  return excluded && (status === "working" || status === "completed") ? "excluded" : status;
}

/** What one participant has done, with the ids by which they are paid. */
export interface ParticipantWork {
  /** Their pseudonym. */
  name: string;
  platformId: string | null;
  studyId: string | null;
  sessionId: string | null;
  status: ParticipantStatus;
  /** Whether their labels are kept out of the figures, and why. */
  excluded: boolean;
  exclusion: string;
  /** Answered items of every kind. `labels` and `skips` count the regular ones. */
  items: number;
  labels: number;
  skips: number;
  goldAnswers: number;
  goldRight: number;
  activeSeconds: number;
  consentVersion: number;
  consentedAt: Date;
  endedAt: Date | null;
}

const handoverSchema = z.object({
  code: z.string(),
  redirect: z.string().nullable().describe("The platform's address that takes this code."),
});

/** What someone takes back to the platform that sent them. */
export type Handover = z.output<typeof handoverSchema>;

export function handoverOf(code: string | null, redirect: string | null): Handover | null {
  if (code === null) return null;
  return { code, redirect: redirect?.replaceAll("{code}", encodeURIComponent(code)) ?? null };
}

export const participationSchema = z.object({
  pseudonym: z.string(),
  campaign: z.string().describe("Its name."),
  step: z.enum(["survey", "paused", ...PARTICIPANT_STATUSES]),
  consent: z.string().describe("The text that they agreed to."),
  survey: z.array(surveyQuestionSchema).describe("Empty once it is behind them."),
  handover: handoverSchema.nullable().describe("Once they have completed, or are screened out."),
});

/** Where a participant stands, as far as they may know it. */
export type Participation = z.output<typeof participationSchema>;

export interface PlatformIds {
  participant_id?: string;
  study_id?: string;
  session_id?: string;
}

export const MAX_ID_LENGTH = 200;

/** A platform that has not filled in its placeholder, such as `{{%PROLIFIC_PID%}}`, would give everyone one id. */
export const PLATFORM_ID = /^[^{}\p{Cc}\p{Cs}]+$/u;

/** The ids in a link's query. A parameter comes twice where both the researcher and the platform have added it. */
export function idsIn(
  query: Record<string, string | string[] | undefined>,
  idParameter: string,
): PlatformIds {
  const parameters = new Map(Object.entries(query));
  const idAt = (name: string): string | undefined =>
    [parameters.get(name) ?? []]
      .flat()
      .map((value) => value.trim())
      .find((value) => value.length <= MAX_ID_LENGTH && PLATFORM_ID.test(value));
  return { participant_id: idAt(idParameter), study_id: idAt("STUDY_ID"), session_id: idAt("SESSION_ID") };
}

/** The query to give a platform, with Prolific's placeholders where it is Prolific. */
export function queryTemplate(idParameter: string | null): string {
  if (idParameter !== PROLIFIC.idParameter) return idParameter ? `?${idParameter}=` : "";
  return `?${[idParameter, "STUDY_ID", "SESSION_ID"].map((name) => `${name}={{%${name}%}}`).join("&")}`;
}

/** A shorter id could be guessed, or be part of an ordinary sentence. */
export const DISTINCTIVE_ID_LENGTH = 8;

/** People paste their id into any box, so that they are sure to be paid. From there it would reach the exports. */
export function withoutId(text: string, id: string | null): string {
  if (!id || id.length < DISTINCTIVE_ID_LENGTH) return text;
  return text.replace(new RegExp(id.replace(/\W/g, "\\$&"), "gi"), "[id]");
}
