"use client";

import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { ItemQuestion } from "@/lib/core/campaigns/item-questions";
import { answerName, isPressed, pressable, pressOption } from "@/lib/core/campaigns/questions/answers";
import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Badge } from "../shared/ui/badge";
import { Choice } from "../shared/ui/fields";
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
      answers: questions.map((_, index) => (values as Record<string, string>)[`answer${index}`] ?? ""),
    });
  const asksOneThing = new Set(questions.map(({ question }) => question)).size === 1;
  const askedOfAll = asksOneThing && questions[0]?.subject ? questions[0].definition.text : null;
  return (
    <ActionForm action={send} {...form}>
      <Table label="Answers">
        <thead>
          <tr>
            <th scope="col" className="wrap-anywhere">
              {askedOfAll ?? "Question"}
            </th>
            <th scope="col">{column}</th>
          </tr>
        </thead>
        <tbody>
          {[...questions.entries()].map(([index, { definition, subject, label }]) => {
            const { title, text, kind } = definition;
            const votes = raters.flatMap(({ machine, answers }) => (machine ? [] : answers[index] || []));
            const disputed = kind !== "text" && new Set(votes).size > 1;
            return (
              <tr key={index} className={clsx(disputed && "bg-warn-soft/60")}>
                <th scope="row" className="wrap-anywhere align-middle font-normal">
                  {subject && !asksOneThing && <span className="block text-muted text-xs">{text}</span>}
                  {subject ?? text} {disputed && <Badge tone="warn">disputed</Badge>}
                  <Votes definition={definition} index={index} raters={raters} />
                </th>
                <td className="w-px align-middle">
                  <AnswerField
                    definition={definition}
                    name={`answer${index}`}
                    label={`${column}: ${[title, subject].filter(Boolean).join(", ")}`}
                    initial={label ?? ""}
                  />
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

interface FieldProps {
  definition: CampaignQuestion;
  name: string;
  label: string;
  initial: string;
}

function AnswerField({ definition, name, label, initial }: FieldProps): ReactNode {
  const [ticked, setTicked] = useState(initial);
  if (definition.kind === "text") return <span className="text-muted text-xs">Free text needs none</span>;
  if (definition.kind === "several") {
    return (
      <fieldset aria-label={label} className="wrap-anywhere w-40">
        <input type="hidden" name={name} value={ticked} />
        {pressable(definition).map((option) => (
          <Choice
            key={option}
            // Only so that an unsaved tick is kept. The hidden field holds the answer.
            name={`${name}_tick`}
            value={option}
            label={answerName(definition, option)}
            checked={isPressed(definition, ticked, option)}
            required={ticked === ""}
            onChange={() => setTicked(pressOption(definition, ticked, option))}
          />
        ))}
      </fieldset>
    );
  }
  return (
    <select
      name={name}
      aria-label={label}
      required
      defaultValue={initial}
      className="control w-auto max-w-56"
    >
      <option value="">Choose…</option>
      {definition.options.map((option) => (
        <option key={option} value={option}>
          {answerName(definition, option)}
        </option>
      ))}
    </select>
  );
}

interface VotesProps {
  definition: CampaignQuestion;
  index: number;
  raters: Rater[];
}

/** Who gave each answer. They wrap, so that any number of raters leaves the decision in view. */
function Votes({ definition, index, raters }: VotesProps): ReactNode {
  const given = raters.map(({ annotator, machine, answers }) => ({
    name: machine ? `${annotator} (machine)` : annotator,
    answer: answers[index]?.trim() ?? "",
  }));
  const lines =
    definition.kind === "text"
      ? given.map(({ name, answer }) => [name, answer])
      : pressable(definition).map((option) => [
          answerName(definition, option),
          given.flatMap(({ name, answer }) => (isPressed(definition, answer, option) ? name : [])).join(", "),
        ]);
  return lines.map(
    ([heading, text]) =>
      text && (
        <span key={heading} className="mt-0.5 block text-xs">
          <span className="font-semibold">{heading}:</span>{" "}
          <span className="whitespace-pre-wrap text-muted">{text}</span>
        </span>
      ),
  );
}
