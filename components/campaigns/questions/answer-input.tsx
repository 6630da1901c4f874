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
  // A scale that wrapped would no longer read from low to high.
  const stacked = kind === "scale" && options.join("   ").length > ROW_LENGTH;
  return (
    <>
      {several && <p className="mb-1 text-muted text-xs">Choose all that apply.</p>}
      <div
        className={clsx(
          "flex gap-1.5",
          stacked ? "flex-col" : "flex-wrap",
          kind === "choice" && options.length === 4 && "grid-cols-2 max-sm:grid",
        )}
      >
        {options.map((option, index) => {
          const pressed = isPressed(question, value, option);
          const digit = digitFor(question, index);
          return (
            <label
              key={option}
              className={clsx(
                "relative flex min-h-8 min-w-7 flex-auto items-center gap-1.5 rounded-md border bg-surface px-1.5 py-1 text-xs hover:border-edge has-checked:border-ink has-checked:bg-ink has-checked:text-canvas has-focus-visible:border-accent",
                !stacked && "justify-center",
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
    </>
  );
}
