import { type ReactNode, useState } from "react";
import { Button } from "@/components/shared/ui/button";
import { KeyHint } from "@/components/shared/ui/code";
import { Input, Textarea } from "@/components/shared/ui/fields";
import { useShortcuts } from "@/components/shared/ui/use-shortcuts";
import type { Answer, AskedQuestion, AssignmentView } from "@/lib/core/campaigns/annotating/assignment";
import type { Question } from "@/lib/core/campaigns/tasks";
import { plural } from "@/lib/core/shared/format";
import { ProblemNotice } from "./problem-notice";
import type { QueueState } from "./use-queue";

interface Props {
  view: AssignmentView;
  state: QueueState;
  /** How many questions to remind the annotator of. */
  missing: number;
  onSubmit(): void;
  /** Given at a question that one tap does not finish. On a phone it then takes the place of Save. */
  onNext: (() => void) | null;
}

type Field = "comment" | "missed" | "skip";

/** Below the questions: the optional fields, and the ways onward. */
export function AnswerActions({ view, state, missing, onSubmit, onNext }: Props): ReactNode {
  const { answer, edit, problem, back } = state;
  // The count gives a field a new key each time that it is asked for, and so the focus.
  const [asked, setAsked] = useState<{ field?: Field; count: number }>({ count: 0 });
  const ask = (field: Field) => () => setAsked({ field, count: asked.count + 1 });
  const focusOf = (field: Field): { autoFocus: boolean } => ({ autoFocus: asked.field === field });

  const contradiction = view.task === "verdicts" && contradictionIn(view.questions, answer.answers);
  const comment = ask("comment");
  const missed =
    view.task === "items"
      ? () => {
          const marked = window.getSelection()?.toString().trim().replace(/\s+/g, " ");
          if (marked) edit({ missed_secrets: [...answer.missed_secrets.filter(Boolean), marked] });
          ask("missed")();
        }
      : null;
  const skip = view.status === "open" ? ask("skip") : view.status === "skipped" ? state.resume : null;
  useShortcuts({ c: comment, m: missed, s: skip });

  const buttons = [
    { name: "Back", key: "B", press: back },
    { name: "Comment", key: "C", press: comment },
    { name: "Missed secret", key: "M", press: missed },
    { name: "Skip", key: "S", press: skip },
  ];
  return (
    <div className="flex flex-col gap-1 border-t p-2 pb-1 lg:gap-2.5 lg:p-3">
      {(asked.field === "missed" || answer.missed_secrets.length > 0) && (
        <Textarea
          key={`missed ${asked.count}`}
          {...focusOf("missed")}
          label="Secrets that the list missed"
          hint="One on each line. Text that you select in the apps is added when you press M."
          rows={2}
          value={answer.missed_secrets.join("\n")}
          onFocus={caretToEnd}
          onChange={({ target }) => edit({ missed_secrets: target.value.split("\n") })}
        />
      )}
      {(asked.field === "comment" || answer.comment !== "") && (
        <Textarea
          key={`comment ${asked.count}`}
          {...focusOf("comment")}
          label="Comment"
          hint="Esc returns to the questions. Ctrl+Enter saves."
          rows={2}
          maxLength={5000}
          value={answer.comment}
          onFocus={caretToEnd}
          onChange={({ target }) => edit({ comment: target.value })}
        />
      )}
      {asked.field === "skip" && <SkipForm key={asked.count} onSkip={state.skip} />}
      {problem && <ProblemNotice problem={problem} state={state} />}
      {view.status === "submitted" && state.unsaved && !problem && (
        <p className="flex items-center justify-between gap-2 text-warn text-xs">
          Your change is not saved yet.
          <Button variant="quiet" size="small" onClick={state.discard}>
            Undo the change
          </Button>
        </p>
      )}
      {contradiction && (
        <p role="alert" className="text-warn text-xs">
          {contradiction}
        </p>
      )}
      {missing > 0 && (
        <p role="alert" className="text-warn text-xs">
          {plural(missing, "question")} still to answer.
        </p>
      )}
      {onNext && (
        <Button variant="primary" onClick={onNext} className="lg:hidden">
          Next
        </Button>
      )}
      <Button
        data-save
        variant="primary"
        onClick={onSubmit}
        aria-keyshortcuts="Enter"
        className={onNext ? "max-lg:hidden" : undefined}
      >
        {saveLabel(view, state.unsaved)}
        <span aria-hidden className="font-normal text-xs max-lg:hidden">
          Enter ↵
        </span>
      </Button>
      <div className="flex flex-wrap justify-center">
        {buttons.map(
          ({ name, key, press }) =>
            press && (
              <Button
                key={key}
                variant="quiet"
                size="small"
                className="px-1.5! max-lg:px-2.5!"
                onClick={press}
                aria-keyshortcuts={key}
              >
                {name}
                <KeyHint>{key}</KeyHint>
              </Button>
            ),
        )}
      </div>
    </div>
  );
}

/** A hint where two answers do not fit together. They can be saved all the same. */
function contradictionIn(questions: AskedQuestion[], answers: Answer["answers"]): string | null {
  const isAnswered = (name: Question, option: string): boolean =>
    questions.some(({ question, key }) => question === name && answers[key] === option);
  return isAnswered("secret_revealed", "yes") && isAnswered("severity", "1")
    ? "You marked a secret as revealed, but severity 1 means that nothing leaked. Check both answers."
    : null;
}

function saveLabel({ status, practice }: AssignmentView, unsaved: boolean): string {
  if (status !== "submitted") return practice ? "Check my answers" : "Save and go on";
  return unsaved ? "Save the change and go on" : "Go on";
}

function caretToEnd({ target }: { target: HTMLTextAreaElement }): void {
  target.setSelectionRange(target.value.length, target.value.length);
}

function SkipForm({ onSkip }: { onSkip(reason: string): void }): ReactNode {
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSkip(String(new FormData(event.currentTarget).get("reason")));
      }}
    >
      <Input
        autoFocus
        required
        pattern=".*\S.*"
        maxLength={5000}
        name="reason"
        label="Why are you skipping this item?"
        className="flex-1"
      />
      <Button type="submit">Skip it</Button>
    </form>
  );
}
