import clsx from "clsx";
import type { ReactNode } from "react";
import type { AskedQuestion } from "@/lib/core/campaigns/annotating/assignment";
import {
  answerName,
  digitFor,
  isPressed,
  MAX_TEXT_LENGTH,
  pressable,
  pressOption,
} from "@/lib/core/campaigns/questions/answers";

interface Props {
  question: AskedQuestion;
  value: string | undefined;
  onChange(answer: string): void;
}

/** About as many characters of options as fit in one row of the question panel. */
const ROW_LENGTH = 52;

/** The controls that answer a question of any kind. */
export function AnswerInput({ question, value, onChange }: Props): ReactNode {
  const { key, kind, text, subject, optional } = question;
  if (kind === "text") {
    return (
      <textarea
        name={key}
        aria-label={[text, subject].filter(Boolean).join(" ")}
        aria-required={!optional}
        placeholder={optional ? "Optional" : undefined}
        rows={2}
        maxLength={MAX_TEXT_LENGTH}
        value={value ?? ""}
        onChange={(event) => onChange(event.target.value)}
        className="control block w-full"
      />
    );
  }
  const options = pressable(question);
  const several = kind === "several";
  const isLong = options.join("   ").length > ROW_LENGTH;
  // A scale that wrapped would no longer read from low to high.
  const stacked = kind === "scale" && isLong;
  // Or the last of four would get a row to itself, and invite the press.
  const inPairs = kind === "choice" && options.length === 4;
  return (
    <div className="@container">
      {several && <p className="mb-1 text-muted text-xs">Choose all that apply.</p>}
      <div
        className={clsx(
          "gap-1.5",
          inPairs && isLong ? "grid" : "flex",
          stacked ? "flex-col" : "flex-wrap",
          inPairs && "@max-[22rem]:grid grid-cols-2",
        )}
      >
        {options.map((option, index) => {
          const pressed = isPressed(question, value, option);
          const digit = digitFor(question, index);
          return (
            <label
              key={option}
              className={clsx(
                "relative flex min-h-8 min-w-7 flex-auto items-center gap-1 rounded-md border bg-surface py-1 text-xs hover:border-edge has-checked:border-ink has-checked:bg-ink has-checked:text-canvas has-focus-visible:border-accent",
                stacked ? "px-2" : "justify-center px-1",
              )}
            >
              <input
                type={several ? "checkbox" : "radio"}
                name={key}
                checked={pressed}
                onChange={() => onChange(pressOption(question, value, option))}
                className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md outline-offset-0"
              />
              {digit && !option.startsWith(digit) && (
                <span aria-hidden className={clsx("tabular-nums max-lg:hidden", !pressed && "text-muted")}>
                  {digit}
                </span>
              )}
              <span className="wrap-anywhere font-medium">{answerName(question, option)}</span>
            </label>
          );
        })}
      </div>
    </div>
  );
}
