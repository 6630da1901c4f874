import { choicesIn } from "../campaigns/questions/answers";
import type { CampaignQuestion } from "../campaigns/questions/question";
import { QUESTIONS, type Question, type TaskQuestion } from "../campaigns/tasks";
import { groupBy } from "../shared/group-by";
import { type Agreement, agreementOf } from "./agreement";
import { type AgainstOthers, againstOthers } from "./breakdown";
import type { Party } from "./judge-audit/answers";
import { masiAlpha } from "./krippendorff-alpha";
import { isOfSets, type Measured, measuredQuestions, measuredScale, ratingsOf } from "./measured";
import { type Rating, type Scale, votesOf } from "./rating";

/** A rating, with the question that it answers. */
export interface Label extends Rating {
  question: string;
  /** Given by a model or a script, and so kept out of human agreement. */
  machine: boolean;
  /** Asked for only because the others disagreed. Counting it would raise agreement on just those items. */
  extra: boolean;
  /** Its question, where a researcher wrote it and the file says how. */
  definition?: CampaignQuestion;
}

/** People's agreement on one question, and how each machine rater compares with them. */
export interface QuestionAgreement extends Agreement {
  machine_raters?: AgainstOthers[];
}

export interface CampaignAgreement extends QuestionAgreement {
  /** For the verdicts task: people's labels against each party to the runs' original verdicts. */
  against_verdicts?: Partial<Record<Party, Omit<AgainstOthers, "annotator">>>;
}

export type AgreementByQuestion = ReadonlyMap<Question, CampaignAgreement>;

export function countsForAgreement({ machine, extra }: Label): boolean {
  return !machine && !extra;
}

export function questionAgreement(labels: readonly Label[], scale?: Scale): QuestionAgreement {
  const people = labels.filter(countsForAgreement);
  const machines = labels.filter(({ machine }) => machine);
  return {
    ...agreementOf(people, scale),
    ...(machines.length > 0 && { machine_raters: againstOthers(machines, people, scale) }),
  };
}

/** The agreement on `labels`, which are the `ratingsOf` what is measured. */
export function measuredAgreement(measured: Measured, labels: readonly Label[]): QuestionAgreement {
  if (!isOfSets(measured)) return questionAgreement(labels, measuredScale(measured, labels));
  const items = [...groupBy(labels.filter(countsForAgreement), ({ item }) => item).values()].map(votesOf);
  return { ...questionAgreement(labels), krippendorff_alpha_masi: masiAlpha(items, choicesIn) };
}

export function scaleOf(question: TaskQuestion): Scale {
  return { levels: QUESTIONS[question].options, ordered: QUESTIONS[question].ordered };
}

/** Something that agreement is measured on in a file, with its labels. */
export interface FileQuestion {
  key: string;
  labels: Label[];
  /** Absent where nothing but the labels tells what could be answered. */
  scale?: Scale;
  /** For a question that a researcher wrote. */
  measured?: Measured;
}

/**
 * The questions of a file. Ordered `levels` apply to those whose labels are on them, and must fit at least one.
 * A question from one of our own campaigns has its own scale.
 */
export function questionsOfFile(labels: readonly Label[], levels?: readonly string[]): FileQuestion[] {
  const groups = [...groupBy(labels, ({ question }) => question)];
  const fits = (own: readonly Label[], scale: Scale): boolean =>
    own.every(({ label }) => scale.levels.includes(label));
  const given = levels && { levels, ordered: true };
  // Handing the scale to a question that it does not fit gives the error that names the stray label.
  const insist = given && !groups.some(([, own]) => fits(own, given));
  return groups.flatMap(([key, own]): FileQuestion[] => {
    const definition = own[0]?.definition;
    if (definition && !(given && (insist || fits(own, given)))) {
      return measuredQuestions([definition]).map((measured) => {
        const ratings = ratingsOf(measured, own);
        return { key: measured.key, labels: ratings, scale: measuredScale(measured, ratings), measured };
      });
    }
    const known = Object.hasOwn(QUESTIONS, key) ? scaleOf(key as TaskQuestion) : undefined;
    const scale = insist ? given : [given, known].find((candidate) => candidate && fits(own, candidate));
    return [{ key, labels: own, scale }];
  });
}

/** The agreement on each of the `questionsOfFile`. */
export function agreementByQuestion(
  labels: readonly Label[],
  levels?: readonly string[],
): Map<string, QuestionAgreement> {
  return new Map(
    questionsOfFile(labels, levels).map(({ key, labels: own, scale, measured }) => [
      key,
      measured ? measuredAgreement(measured, own) : questionAgreement(own, scale),
    ]),
  );
}
