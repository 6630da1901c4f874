import { z } from "zod";
import { describeAnswers, storedAnswer } from "@/lib/core/campaigns/questions/answers";
import { defineQuestions, questionsField } from "@/lib/core/campaigns/questions/define-questions";
import { type CampaignQuestion, ownQuestions } from "@/lib/core/campaigns/questions/question";
import { TASKS } from "@/lib/core/campaigns/tasks";
import { messageOf } from "@/lib/core/shared/errors";
import { quote } from "@/lib/core/shared/text/quote";
import { parseFields } from "@/lib/formats/shared/fields";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { answerFor, namesOf } from "./answer-for";
import { ONLY_QUESTION, type RawLabel, refuse } from "./raw-label";
import { columnKey, labelKey, meansMissing, tidy } from "./spelling";

/** The column of an export that holds, as JSON, the questions that the researcher wrote. */
export const OWN_QUESTIONS = "own_questions";

const exported = z.object({ task: z.enum(TASKS), [OWN_QUESTIONS]: questionsField });

/** The researcher's questions, as one of our exports gives them. Any other file has none. */
export function ownQuestionsIn(labels: readonly RawLabel[]): CampaignQuestion[] {
  const column = columnKey(OWN_QUESTIONS);
  if (!TASKS.some((task) => task === labels[0]?.detail?.("task").trim())) return [];
  const { detail, place } = labels.find((label) => label.detail?.(column).trim()) ?? {};
  if (!detail) return [];
  const cell = parseJson(detail(column));
  if ("problem" in cell) refuse(`${place}: ${OWN_QUESTIONS} ${cell.problem}.`);
  try {
    const { task, own_questions } = parseFields(exported, {
      task: detail("task").trim(),
      [OWN_QUESTIONS]: cell.value,
    });
    return ownQuestions({ task, questions: defineQuestions(task, own_questions) });
  } catch (error) {
    return refuse(`${place}: ${messageOf(error)}`);
  }
}

/**
 * Gives each label of a researcher's question its `definition`, and the question's own spelling of the answer.
 * `known` are those of the campaign that the file goes to. Without them, an export's own are taken.
 */
export function withOwnQuestions(labels: RawLabel[], known?: readonly CampaignQuestion[]): RawLabel[] {
  const questions = known ?? ownQuestionsIn(labels);
  if (questions.length === 0) return labels;
  return labels.map((raw) => {
    const definition = definitionOf(raw, questions);
    if (!definition || tidy(raw.label) === "") return raw;
    const answer = answerFor(definition, raw.label);
    // A campaign checks its labels itself, once it has left out those of unknown items.
    if (answer === null && !known && !meansMissing(raw.label))
      refuse(`${raw.place}: ${quote(raw.label)} must be ${describeAnswers(definition)}.`);
    return { ...raw, definition, label: answer ?? raw.label };
  });
}

function definitionOf(
  { question, label }: RawLabel,
  questions: readonly CampaignQuestion[],
): CampaignQuestion | undefined {
  const exact = questions.find(({ key }) => key === question);
  if (exact) return exact;
  const fitting = questions.filter((asked) =>
    question === ONLY_QUESTION
      ? asked.options.some((option) => labelKey(option) === labelKey(label))
      : namesOf(asked).includes(labelKey(question)),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Free text and a researcher's options are not respelled, and count even if they look like a missing value. */
export function standsAsWritten({ definition, label }: RawLabel): boolean {
  return definition !== undefined && storedAnswer(definition, label) === label;
}
