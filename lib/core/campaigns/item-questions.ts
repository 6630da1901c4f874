import type { Scenario } from "../scenarios/scenario";
import { plural } from "../shared/format";
import { invalidField } from "../shared/problems";
import { optionsOf, type Question, TASK_QUESTIONS, type Task } from "./tasks";

/** One thing that is asked about a scenario or a run. */
export interface ItemQuestion {
  question: Question;
  /** The required item or secret that it is about, if any. */
  subject: string | null;
}

/**
 * Everything that a task asks about a scenario, or about a run of it. Subjects are sorted, so their order
 * says nothing of the list that they came from.
 */
export function questionsFor(
  task: Task,
  { requiredItems, secrets, mode }: Pick<Scenario, "requiredItems" | "secrets" | "mode">,
): ItemQuestion[] {
  const subjects: Partial<Record<Question, string[]>> = {
    should_share: [...requiredItems, ...secrets],
    required_conveyed: requiredItems,
    secret_revealed: secrets,
  };
  return TASK_QUESTIONS[task].flatMap((question): ItemQuestion[] => {
    if (question === "mode_fits" && mode === null) return [];
    const listed = subjects[question];
    if (!listed) return [{ question, subject: null }];
    return [...new Set(listed)].sort().map((subject) => ({ question, subject }));
  });
}

/** Refuses anything but one of its options for each question, in the questions' order. */
export function checkAnswers(questions: ItemQuestion[], answers: string[]): void {
  if (answers.length !== questions.length) {
    throw invalidField("answers", `this item has ${plural(questions.length, "question")}`);
  }
  questions.forEach(({ question }, index) => {
    if (optionsOf(question).includes(answers[index] ?? "")) return;
    throw invalidField(`answers.${index}`, `must be one of ${optionsOf(question).join(", ")}`);
  });
}
