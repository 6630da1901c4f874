import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { AskedQuestion } from "@/lib/core/campaigns/annotating/assignment";
import { optionName } from "@/lib/core/campaigns/tasks";

interface Props {
  question: AskedQuestion;
  chosen: string | undefined;
  /** The right answer to a practice item, once it may be shown. */
  expected: string | undefined;
  /** The one that the number keys answer. */
  current: boolean;
  onChoose(option: string): void;
  onFocus(): void;
}

export function QuestionRow({ question, chosen, expected, current, onChoose, onFocus }: Props): ReactNode {
  const { key, text, subject, options } = question;
  const inline = options.length === 2;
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
        {subject && <span className="sr-only">{text} </span>}
        {subject ?? text}
      </legend>
      <div
        className={clsx(
          "flex gap-1.5",
          inline ? "float-right w-34" : "clear-both",
          options.length === 4 && "grid-cols-2 max-sm:grid",
        )}
      >
        {options.map((option, index) => (
          <label
            key={option}
            className="relative flex min-h-8 flex-auto items-center justify-center gap-1.5 rounded-md border bg-surface px-1.5 text-xs hover:border-edge has-checked:border-ink has-checked:bg-ink has-checked:text-canvas has-focus-visible:border-accent"
          >
            <input
              type="radio"
              name={key}
              checked={chosen === option}
              onChange={() => onChoose(option)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md outline-offset-0"
            />
            {option !== String(index + 1) && (
              <span
                aria-hidden
                className={clsx("tabular-nums max-lg:hidden", chosen !== option && "text-muted")}
              >
                {index + 1}
              </span>
            )}
            <span className="font-medium">{optionName(option)}</span>
          </label>
        ))}
      </div>
      {expected && <Correction right={chosen === expected} expected={expected} />}
    </fieldset>
  );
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
      <Icon aria-hidden className="size-3.5" />
      {right ? "As expected" : `Expected: ${optionName(expected)}`}
    </p>
  );
}
