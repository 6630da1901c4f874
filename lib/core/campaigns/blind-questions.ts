import type { AppError } from "../shared/errors";
import { groupBy } from "../shared/group-by";
import { hashOf } from "../shared/hash";
import { invalidField } from "../shared/problems";
import { seededRandom, shuffled } from "../shared/statistics/random";
import type { AskedQuestion } from "./annotating/assignment";
import type { ItemQuestion } from "./item-questions";
import { describeAnswers, storedAnswer } from "./questions/answers";

/** An item's questions, and a secret that the annotator never gets. */
export interface Questionnaire {
  questions: ItemQuestion[];
  salt: string;
}

function keyOf(salt: string, { question, subject }: ItemQuestion): string {
  return `q${hashOf([salt, question, subject]).slice(0, 12)}`;
}

/**
 * The questions as one reader gets them: under opaque keys, with the listed items in an order of their own.
 * All that is asked of each listed item comes together, so that its evidence is read once.
 */
export function askQuestions({ questions, salt }: Questionnaire, reader: string): AskedQuestion[] {
  const random = seededRandom(hashOf([salt, reader]));
  const blocks = groupBy(questions, ({ question, definition }) =>
    definition.about === "item" ? "" : question,
  );
  return [...blocks.values()]
    .flatMap((block) => shuffled([...groupBy(block, ({ subject }) => subject).values()], random).flat())
    .map((asked) => {
      const { question, subject, definition } = asked;
      const { text, kind, options, optional } = definition;
      return { key: keyOf(salt, asked), question, subject, text, kind, options: [...options], optional };
    });
}

/** Stored answers under their keys. The keys are sorted, so their order tells nothing either. */
export function keyedAnswers({ questions, salt }: Questionnaire, answers: string[]): Record<string, string> {
  const entries = questions.map((asked, index) => [keyOf(salt, asked), answers[index] ?? ""] as const);
  return Object.fromEntries(
    entries.filter(([, answer]) => answer.trim() !== "").sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** Answers by key, checked and put in the questions' order. In a draft, a missing one is empty. */
export function orderedAnswers(
  { questions, salt }: Questionnaire,
  given: Record<string, string | string[]>,
  { draft = false } = {},
): string[] {
  const keys = questions.map((asked) => keyOf(salt, asked));
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw invalid(unknown, "is not one of this item's questions");
  return questions.map(({ definition }, index) => {
    const key = keys[index] as string;
    const answer = given[key] ?? "";
    if (draft && typeof answer === "string" && answer.trim() === "") return "";
    const stored = storedAnswer(definition, answer);
    if (stored === null) throw invalid(key, `must be ${describeAnswers(definition)}`);
    return stored;
  });
}

function invalid(key: string, problem: string): AppError {
  return invalidField(`answers.${key.slice(0, 40)}`, `${problem}`);
}
