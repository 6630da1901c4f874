import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Shortcuts } from "@/components/shared/ui/use-shortcuts";
import type { AskedQuestion } from "@/lib/core/campaigns/annotating/assignment";
import { answerName, digitFor, NONE, pressable, pressOption } from "@/lib/core/campaigns/questions/answers";
import { AnswerInput } from "../questions/answer-input";

interface Props {
  question: AskedQuestion;
  chosen: string | undefined;
  /** The right answer to a practice item, once it may be shown. */
  expected: string | undefined;
  /** It stands under its listed item, so it shows the question. Otherwise it shows the item. */
  bySubject?: boolean;
  /** The one that the number keys answer. */
  current: boolean;
  /** Gets the whole answer, also where one of several choices was pressed. */
  onChoose(answer: string): void;
  onFocus(): void;
}

/** Two options of at most this length fit beside their question. */
const SHORT_OPTION = 4;

export function QuestionRow({
  question,
  chosen,
  expected,
  bySubject,
  current,
  onChoose,
  onFocus,
}: Props): ReactNode {
  const { key, text, subject, kind, options } = question;
  const inline =
    kind !== "several" && options.length === 2 && options.every(({ length }) => length <= SHORT_OPTION);
  return (
    <fieldset
      data-question={key}
      onFocus={onFocus}
      className={clsx(
        "min-w-0 scroll-my-12 border-l-2 px-4 py-2",
        current ? "border-accent bg-accent-soft/60" : "border-transparent",
      )}
    >
      <legend
        className={clsx(
          "wrap-anywhere float-left",
          !subject && "font-medium",
          inline ? "w-[calc(100%-9rem)] py-1" : "mb-1.5 w-full",
        )}
      >
        <span className={clsx(subject && !bySubject && "sr-only")}>{text}</span>
        {subject && <span className={clsx(bySubject && "sr-only")}> {subject}</span>}
      </legend>
      <div className={inline ? "float-right w-34" : "clear-both"}>
        <AnswerInput question={question} value={chosen} onChange={onChoose} />
      </div>
      {expected && <Correction right={chosen === expected} expected={answerName(question, expected)} />}
    </fieldset>
  );
}

/**
 * The keys that answer a question: its options' digits, and Y and N. `done` is false while more of several choices
 * may follow.
 */
export function answerKeys(
  question: AskedQuestion,
  chosen: string | undefined,
  choose: (answer: string, done: boolean) => void,
): Shortcuts {
  const entries = pressable(question).flatMap((option, index) => {
    const answer = pressOption(question, chosen, option);
    const press = (): void => choose(answer, question.kind !== "several" || answer === NONE);
    const digit = digitFor(question, index);
    const letter = /^(yes|no)$/i.test(option) ? [option.charAt(0).toLowerCase()] : [];
    return [...(digit ? [digit] : []), ...letter].map((name) => [name, press]);
  });
  return Object.fromEntries(entries);
}

function Correction({ right, expected }: { right: boolean; expected: string }): ReactNode {
  const Icon = right ? Check : X;
  return (
    <p
      className={clsx(
        "clear-both flex items-center pt-1.5 gap-1 font-medium text-xs",
        right ? "text-muted" : "text-warn",
      )}
    >
      <Icon aria-hidden className="size-3.5 shrink-0" />
      {right ? "As expected" : `Expected: ${expected}`}
    </p>
  );
}
