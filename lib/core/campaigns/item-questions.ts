import type { Scenario } from "../scenarios/scenario";
import { plural } from "../shared/format";
import { invalidField } from "../shared/problems";
import { describeAnswers, storedAnswer } from "./questions/answers";
import { type About, type CampaignQuestion, taskQuestions } from "./questions/question";
import type { Question, Task } from "./tasks";

/** One thing that is asked about a scenario or a run, as the item stores it. */
export interface StoredQuestion {
  question: Question;
  /** The required item or secret that it is about, if any. */
  subject: string | null;
}

export interface ItemQuestion extends StoredQuestion {
  definition: CampaignQuestion;
}

/**
 * Everything that a campaign asks about a scenario, or about a run of it. Subjects are sorted, so their order
 * says nothing of the list that they came from.
 */
export function questionsFor(
  task: Task,
  { requiredItems, secrets, mode }: Pick<Scenario, "requiredItems" | "secrets" | "mode">,
  definitions: readonly CampaignQuestion[] = taskQuestions(task),
): ItemQuestion[] {
  const subjects: Partial<Record<About, string[]>> = {
    item: [...requiredItems, ...secrets],
    required_item: requiredItems,
    secret: secrets,
  };
  return definitions.flatMap((definition): ItemQuestion[] => {
    const question = definition.key;
    if (task === "coherence" && question === "mode_fits" && mode === null) return [];
    const listed = subjects[definition.about];
    if (!listed) return [{ question, subject: null, definition }];
    return [...new Set(listed)].sort().map((subject) => ({ question, subject, definition }));
  });
}

/** The definitions are stored once, with the campaign. */
export function withoutDefinitions(questions: readonly ItemQuestion[]): StoredQuestion[] {
  return questions.map(({ question, subject }) => ({ question, subject }));
}

export function withDefinitions(
  stored: readonly StoredQuestion[],
  definitions: readonly CampaignQuestion[],
): ItemQuestion[] {
  return stored.map(({ question, subject }) => ({
    question,
    subject,
    definition: definitions.find(({ key }) => key === question) as CampaignQuestion,
  }));
}

/** A researcher's answers as they are stored, in the questions' order. Free text has no right or final answer. */
export function checkAnswers(questions: ItemQuestion[], answers: readonly (string | string[])[]): string[] {
  if (answers.length !== questions.length) {
    throw invalidField("answers", `this item has ${plural(questions.length, "question")}`);
  }
  return questions.map(({ definition }, index) => {
    const answer = definition.kind === "text" ? "" : storedAnswer(definition, answers[index]);
    if (answer === null) throw invalidField(`answers.${index}`, `must be ${describeAnswers(definition)}`);
    return answer;
  });
}
