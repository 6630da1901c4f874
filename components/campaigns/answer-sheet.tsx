"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import type { ItemQuestion } from "@/lib/core/campaigns/item-questions";
import { optionName, optionsOf, QUESTIONS, type Question } from "@/lib/core/campaigns/tasks";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Badge } from "../shared/ui/badge";
import { Table } from "../shared/ui/table";

export interface Rater {
  annotator: string;
  machine: boolean;
  answers: string[];
}

interface Props {
  /** Each with the answer to start from. */
  questions: (ItemQuestion & { label: string | null })[];
  /** Whose answers to show under each question, for the researcher to weigh. */
  raters?: Rater[];
  /** The heading of the researcher's column. */
  column: string;
  action: Action;
  input: object;
  submit: string;
  children: ReactNode;
}

/** A researcher's answers to all of an item's questions: a final decision, or those of a practice or gold item. */
export function AnswerSheet({ questions, raters = [], column, action, children, ...form }: Props): ReactNode {
  const send: Action = (values) =>
    action({
      ...values,
      answers: questions.map((_, index) => (values as Record<string, string>)[`answer${index}`]),
    });
  return (
    <ActionForm action={send} {...form}>
      <Table label="Answers">
        <thead>
          <tr>
            <th scope="col">Question</th>
            <th scope="col">{column}</th>
          </tr>
        </thead>
        <tbody>
          {[...questions.entries()].map(([index, { question, subject, label }]) => {
            const votes = raters.flatMap(({ machine, answers }) => (machine ? [] : answers[index] || []));
            const disputed = new Set(votes).size > 1;
            return (
              <tr key={index} className={clsx(disputed && "bg-warn-soft/60")}>
                <th scope="row" className="wrap-anywhere align-middle font-normal">
                  {subject && question !== "should_share" && (
                    <span className="block text-muted text-xs">{QUESTIONS[question].title}</span>
                  )}
                  {subject ?? QUESTIONS[question].title} {disputed && <Badge tone="warn">disputed</Badge>}
                  <Votes question={question} index={index} raters={raters} />
                </th>
                <td className="w-px align-middle">
                  <select
                    name={`answer${index}`}
                    aria-label={`${column}: ${[QUESTIONS[question].title, subject].filter(Boolean).join(", ")}`}
                    required
                    defaultValue={label ?? ""}
                    className="control max-w-none"
                  >
                    <option value="">Choose…</option>
                    {optionsOf(question).map((option) => (
                      <option key={option} value={option}>
                        {optionName(option)}
                      </option>
                    ))}
                  </select>
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      {children}
    </ActionForm>
  );
}

/** Who gave each answer. They wrap, so that any number of raters leaves the decision in view. */
function Votes({
  question,
  index,
  raters,
}: {
  question: Question;
  index: number;
  raters: Rater[];
}): ReactNode {
  return optionsOf(question).map((option) => {
    const names = raters
      .filter(({ answers }) => answers[index] === option)
      .map(({ annotator, machine }) => (machine ? `${annotator} (machine)` : annotator));
    return (
      names.length > 0 && (
        <span key={option} className="mt-0.5 block text-xs">
          <span className="font-semibold">{optionName(option)}:</span>{" "}
          <span className="text-muted">{names.join(", ")}</span>
        </span>
      )
    );
  });
}
