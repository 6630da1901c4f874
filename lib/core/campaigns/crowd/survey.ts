import { invalidField } from "@/lib/core/shared/problems";
import { quote } from "@/lib/core/shared/text/quote";

/** Asked once of each participant. It takes one choice, so that agreement can be split by the answer. */
export interface SurveyQuestion {
  key: string;
  text: string;
  options: string[];
}

/** By key. A question that someone chose not to answer has none. */
export type SurveyAnswers = Record<string, string>;

export function checkSurveyAnswers(survey: SurveyQuestion[], answers: SurveyAnswers): void {
  for (const [key, answer] of Object.entries(answers)) {
    const question = survey.find((each) => each.key === key);
    if (!question) throw invalidField("answers", `the survey has no question ${quote(key)}`);
    if (!question.options.includes(answer))
      throw invalidField("answers", `${quote(answer)} is not an option of ${quote(key)}`);
  }
}
