import { z } from "zod";
import { invalidField } from "@/lib/core/shared/problems";
import { quote } from "@/lib/core/shared/text/quote";

export const surveyQuestionSchema = z.object({
  key: z.string(),
  text: z.string(),
  options: z.array(z.string()),
});

/** Asked once of each participant. It takes one choice, so that agreement can be split by the answer. */
export type SurveyQuestion = z.output<typeof surveyQuestionSchema>;

/** By key. A question that someone chose not to answer has none. */
export type SurveyAnswers = Record<string, string>;

export interface Survey {
  /** Empty where the campaign has no survey. */
  questions: SurveyQuestion[];
  /** By the rater's name, as in a label's `annotator`. Excluded raters have none. */
  answers: Map<string, SurveyAnswers>;
}

export function checkSurveyAnswers(survey: SurveyQuestion[], answers: SurveyAnswers): void {
  for (const [key, answer] of Object.entries(answers)) {
    const question = survey.find((each) => each.key === key);
    if (!question) throw invalidField("answers", `the survey has no question ${quote(key)}`);
    if (!question.options.includes(answer))
      throw invalidField("answers", `${quote(answer)} is not an option of ${quote(key)}`);
  }
}

const BULLET = /^[-*•]\s+/;

/** A survey as a researcher types it: a line for each question, and under it one for each option, after a dash. */
export function writeSurvey(survey: SurveyQuestion[]): string {
  return survey.map(({ text, options }) => [text, ...options].join("\n- ")).join("\n\n");
}

/** A question that `known` has keeps its key. Any other gets one made of its words. */
export function parseSurvey(typed: string, known: SurveyQuestion[]): SurveyQuestion[] {
  const survey: SurveyQuestion[] = [];
  for (const [index, untrimmed] of typed.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim();
    if (BULLET.test(line)) {
      const question = survey.at(-1);
      if (!question)
        throw invalidField("survey", `line ${index + 1} is an option, with no question above it`);
      question.options.push(line.replace(BULLET, ""));
    } else if (line !== "") {
      const key = known.find(({ text }) => text === line)?.key ?? newKey(line, [...known, ...survey]);
      survey.push({ key, text: line, options: [] });
    }
  }
  return survey;
}

function newKey(text: string, others: SurveyQuestion[]): string {
  const words = text.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? ["question"];
  const stem = words.slice(0, 6).join("_").slice(0, 50);
  let key = stem;
  for (let number = 2; others.some((other) => other.key === key); number++) key = `${stem}_${number}`;
  return key;
}
