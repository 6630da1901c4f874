import { type ReactNode, useId, useState } from "react";
import { QuestionRow } from "../annotating/question-row";
import type { WrittenQuestion } from "./question-draft";

/** A question in the annotator's own controls. It can be tried, and nothing is stored. */
export function QuestionPreview({ question }: { question: WrittenQuestion }): ReactNode {
  const { kind, about, options, optional } = question;
  const text = question.text.trim() || "Your question";
  const key = useId();
  const [chosen, setChosen] = useState<string>();
  const subject = about === "item" ? "(One of the listed items)" : null;
  return (
    <div className="rounded-lg border bg-surface py-1">
      {subject && (
        <p aria-hidden className="wrap-anywhere px-4.5 pt-2 font-semibold">
          {text}
        </p>
      )}
      <QuestionRow
        question={{ key, question: key, subject, text, kind, options: [...new Set(options)], optional }}
        chosen={chosen}
        expected={undefined}
        current={false}
        onChoose={setChosen}
        onFocus={() => {}}
      />
    </div>
  );
}
