import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import { QUESTIONS } from "@/lib/core/campaigns/tasks";
import { namesOf } from "../answer-for";
import { findColumns, hasNameOf, isDescriptive } from "../columns";
import type { Layout } from "../layouts/layout";
import { labelKey } from "../spelling";
import { freeColumns, type Given, withoutPrefix } from "./plan";

const TASK_NAMES = new Set(
  Object.entries(QUESTIONS).flatMap(([key, { title, text }]) => [key, title, text].map(labelKey)),
);

export function namesAny(questions: readonly CampaignQuestion[], name: string): boolean {
  return questions.some((question) => namesOf(question).includes(labelKey(withoutPrefix(name))));
}

/** A column named after one of a campaign's own questions holds its answers, though it look like a comment or a text. */
export function planQuestions(layout: Layout, plan: Given, questions: readonly CampaignQuestion[]): void {
  const { header, tool, fileColumn } = layout;
  const known = findColumns(header);
  const namesAnnotator = (plan.annotator ?? tool?.annotator ?? known.annotator ?? fileColumn) !== undefined;
  const namesQuestion = (plan.question ?? (tool ? tool.question : known.question)) !== undefined;
  if (plan.values.length > 0 || plan.each || tool?.survey || !namesAnnotator || namesQuestion) return;

  const nameOf = (column: number): string => header[column] ?? "";
  const free = freeColumns(header, plan).filter(
    (column) => column !== known.item && column !== known.annotator && nameOf(column) !== fileColumn,
  );
  if (!free.some((column) => namesAny(questions, nameOf(column)))) return;
  for (const column of free) {
    const name = nameOf(column);
    const isAsked = namesAny(questions, name) || TASK_NAMES.has(labelKey(withoutPrefix(name)));
    if (isAsked) plan.values.push(column);
    else if (tool ? tool.labels.includes(name) : couldBeAnswers(name))
      plan.reasons.set(column, "the campaign does not ask it");
  }
}

function couldBeAnswers(name: string): boolean {
  return (
    !isDescriptive(name) && !(["annotator", "kind", "comment"] as const).some((role) => hasNameOf(role, name))
  );
}
