import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { Button } from "@/components/shared/ui/button";
import type { AskedQuestion } from "@/lib/core/campaigns/annotating/assignment";
import { groupQuestions } from "@/lib/core/campaigns/annotating/question-groups";

interface Props {
  questions: AskedQuestion[];
  /** The index of the question whose evidence is in view. */
  shown: number;
  /** The indexes of those that have no answer. */
  empty: number[];
  moveTo(index: number): void;
  children(question: AskedQuestion, index: number, bySubject: boolean): ReactNode;
}

/** An item's questions. A narrow screen shows one at a time, to leave room for its evidence. */
export function QuestionList({ questions, shown, empty, moveTo, children }: Props): ReactNode {
  /** A click on an answer goes on, as its key does. A click on a question's text goes to that question. */
  const onClick = (index: number, { target, detail }: MouseEvent): void => {
    // The arrow keys click a radio button too, with no count.
    if (detail === 0 || !(target instanceof Element)) return;
    if (target.matches("[type=radio]")) moveTo(index + 1);
    else if (!target.closest("label, input, textarea") && window.getSelection()?.isCollapsed) moveTo(index);
  };

  /** The arrow keys leave a written answer where the caret can go no further. */
  const onKeyDown = (index: number, event: KeyboardEvent): void => {
    const { target, key, shiftKey, nativeEvent } = event;
    if (!(target instanceof HTMLTextAreaElement) || shiftKey || nativeEvent.isComposing) return;
    const leavesUp = key === "ArrowUp" && target.selectionEnd === 0;
    if (!leavesUp && !(key === "ArrowDown" && target.selectionStart === target.value.length)) return;
    event.preventDefault();
    moveTo(leavesUp ? index - 1 : index + 1);
  };

  return (
    <>
      <Steps count={questions.length} shown={shown} empty={empty} moveTo={moveTo} />
      <div className="relative min-h-16 overflow-y-auto lg:rounded-t-lg">
        {groupQuestions(questions).map(({ heading, bySubject, start, questions: asked }) => {
          const holdsShown = shown >= start && shown < start + asked.length;
          return (
            <div key={start} data-group className={clsx(!holdsShown && "max-lg:hidden")}>
              {heading !== null && (
                <h2 className="wrap-anywhere z-10 bg-surface px-4.5 pb-1 font-semibold lg:sticky lg:top-0 lg:pt-3">
                  {heading}
                </h2>
              )}
              {asked.map((question, place) => (
                // biome-ignore lint/a11y: the keys for this are the screen's shortcuts
                <div
                  key={question.key}
                  onClick={(event) => onClick(start + place, event)}
                  onKeyDown={(event) => onKeyDown(start + place, event)}
                  className={clsx(start + place !== shown && "max-lg:hidden", "max-lg:[&_label]:min-h-10")}
                >
                  {children(question, start + place, bySubject)}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </>
  );
}

type StepsProps = Pick<Props, "shown" | "empty" | "moveTo"> & { count: number };

function Steps({ count, shown, empty, moveTo }: StepsProps): ReactNode {
  if (count < 2) return <div className="pt-2 lg:hidden" />;
  return (
    <div className="flex items-center gap-2 px-1 lg:hidden">
      <Button
        variant="quiet"
        aria-label="Previous question"
        disabled={shown === 0}
        onClick={() => moveTo(shown - 1)}
      >
        <ChevronLeft aria-hidden />
      </Button>
      <div aria-hidden className="flex flex-1 items-center gap-0.5">
        {[...Array(count).keys()].map((index) => (
          <span
            key={index}
            className={clsx(
              "flex-1 rounded-full",
              index === shown ? "h-2" : "h-1",
              empty.includes(index) ? "bg-line" : "bg-accent",
            )}
          />
        ))}
      </div>
      <span className="text-muted text-xs tabular-nums">
        {shown + 1} of {count}
      </span>
      <Button
        variant="quiet"
        aria-label="Next question"
        disabled={shown === count - 1}
        onClick={() => moveTo(shown + 1)}
      >
        <ChevronRight aria-hidden />
      </Button>
    </div>
  );
}
