import type { AppError } from "../shared/errors";
import { hashOf } from "../shared/hash";
import { invalidField } from "../shared/problems";
import { seededRandom, shuffled } from "../shared/statistics/random";
import type { AskedQuestion } from "./annotating/assignment";
import type { ItemQuestion } from "./item-questions";
import { optionsOf, QUESTIONS } from "./tasks";

/** An item's questions, and a secret that the annotator never gets. */
export interface Questionnaire {
  questions: ItemQuestion[];
  salt: string;
}

function keyOf(salt: string, { question, subject }: ItemQuestion): string {
  return `q${hashOf([salt, question, subject]).slice(0, 12)}`;
}

/** The questions as one reader gets them: under opaque keys, with the listed items in an order of their own. */
export function askQuestions({ questions, salt }: Questionnaire, reader: string): AskedQuestion[] {
  const random = seededRandom(hashOf([salt, reader]));
  const names = [...new Set(questions.map(({ question }) => question))];
  return names
    .flatMap((name) =>
      shuffled(
        questions.filter(({ question }) => question === name),
        random,
      ),
    )
    .map((asked) => ({
      key: keyOf(salt, asked),
      ...asked,
      text: QUESTIONS[asked.question].text,
      options: [...optionsOf(asked.question)],
    }));
}

/** Stored answers under their keys. The keys are sorted, so their order tells nothing either. */
export function keyedAnswers({ questions, salt }: Questionnaire, answers: string[]): Record<string, string> {
  const entries = questions.map((asked, index) => [keyOf(salt, asked), answers[index] ?? ""] as const);
  return Object.fromEntries(
    entries.filter(([, answer]) => answer !== "").sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** Answers by key, checked and put in the questions' order. In a draft, a missing one is empty. */
export function orderedAnswers(
  { questions, salt }: Questionnaire,
  given: Record<string, string>,
  { draft = false } = {},
): string[] {
  const keys = questions.map((asked) => keyOf(salt, asked));
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw invalid(unknown, "is not one of this item's questions");
  return questions.map(({ question }, index) => {
    const key = keys[index] as string;
    const answer = given[key];
    if (answer === undefined ? draft : optionsOf(question).includes(answer)) return answer ?? "";
    throw invalid(key, `must be one of ${optionsOf(question).join(", ")}`);
  });
}

function invalid(key: string, problem: string): AppError {
  return invalidField(`answers.${key.slice(0, 40)}`, `${problem}`);
}
