import { ArrowDown, ArrowUp, Plus } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/shared/ui/button";
import { Notice } from "@/components/shared/ui/notice";
import { Card } from "@/components/shared/ui/page";
import { MAX_OWN_QUESTIONS, taskQuestions } from "@/lib/core/campaigns/questions/question";
import type { Task } from "@/lib/core/campaigns/tasks";
import type { FieldProblem } from "@/lib/core/shared/errors";
import { pageMessage } from "@/lib/core/shared/problems";
import { blankDraft, type QuestionDraft, type WrittenQuestion, writtenQuestions } from "./question-draft";
import { QuestionFields } from "./question-fields";
import { QuestionPreview } from "./question-preview";

interface Props {
  task: Task;
  drafts: QuestionDraft[];
  /** What the server found wrong, under fields such as `questions.0.key`. */
  problems: FieldProblem[];
  onChange(drafts: QuestionDraft[]): void;
}

/** The researcher's own questions, each beside what an annotator will see of it. */
export function QuestionEditor({ task, drafts, problems, onChange }: Props): ReactNode {
  const builtIn = taskQuestions(task);
  const written = writtenQuestions(task, drafts);
  const [added, setAdded] = useState<number>();
  const [removed, setRemoved] = useState<{ draft: QuestionDraft; index: number }>();
  const addButton = useRef<HTMLButtonElement>(null);

  const insert = (draft: QuestionDraft, index: number): void => {
    setAdded(draft.id);
    setRemoved(undefined);
    onChange(drafts.toSpliced(index, 0, draft));
  };
  const remove = (draft: QuestionDraft, index: number): void => {
    setRemoved(draft.text.trim() ? { draft, index } : undefined);
    onChange(drafts.toSpliced(index, 1));
    addButton.current?.focus();
  };

  return (
    <Card className="flex flex-col gap-3" onKeyDown={keepFromSubmitting}>
      <div>
        <h2 className="font-medium text-xs">Your own questions</h2>
        <p className="mt-1 text-muted text-xs">
          {builtIn.length > 0
            ? `The task already asks: ${builtIn.map(({ text }) => `“${text}”`).join(" ")}`
            : "Add at least one."}{" "}
          Questions cannot be changed once the campaign is opened.
        </p>
      </div>
      {drafts.map((draft, index) => {
        const question = written[index] as WrittenQuestion;
        const name = `Question ${index + 1}`;
        const move = (to: number): void => onChange(drafts.toSpliced(index, 1).toSpliced(to, 0, draft));
        const problem = question.text.trim() && problemOf(problems, index);
        return (
          <section key={draft.id} aria-label={name} className="flex flex-col gap-2 border-t pt-3">
            <div className="flex items-center gap-1">
              <h3 className="flex-1 font-semibold">{name}</h3>
              {index > 0 && (
                <Button variant="quiet" size="icon" aria-label="Move up" onClick={() => move(index - 1)}>
                  <ArrowUp aria-hidden />
                </Button>
              )}
              {index < drafts.length - 1 && (
                <Button variant="quiet" size="icon" aria-label="Move down" onClick={() => move(index + 1)}>
                  <ArrowDown aria-hidden />
                </Button>
              )}
              <Button variant="quiet" size="small" onClick={() => remove(draft, index)}>
                Remove
              </Button>
            </div>
            <div className="grid gap-4 md:grid-cols-2">
              <QuestionFields
                task={task}
                draft={draft}
                written={question}
                focused={draft.id === added}
                onChange={(change) => onChange(drafts.with(index, { ...draft, ...change }))}
              />
              <div className="flex min-w-0 flex-col gap-1">
                <p className="font-medium text-xs">Preview</p>
                <QuestionPreview key={[question.kind, ...question.options].join("\n")} question={question} />
                <div role="status" className="mt-2">
                  {problem && <Notice kind="warning">{problem}</Notice>}
                </div>
              </div>
            </div>
          </section>
        );
      })}
      <div className="flex flex-wrap gap-2">
        <Button
          ref={addButton}
          size="small"
          disabled={drafts.length >= MAX_OWN_QUESTIONS}
          onClick={() => insert(blankDraft(drafts), drafts.length)}
        >
          <Plus aria-hidden />
          Add a question
        </Button>
        {removed && (
          <Button variant="quiet" size="small" onClick={() => insert(removed.draft, removed.index)}>
            Bring back the removed question
          </Button>
        )}
      </div>
      <DraftsField drafts={drafts} onChange={onChange} />
    </Card>
  );
}

/** All drafts as one field of the form, so that they are kept and brought back along with its other fields. */
function DraftsField({ drafts, onChange }: Pick<Props, "drafts" | "onChange">): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const value = JSON.stringify(drafts);
  const announced = useRef(value);
  useEffect(() => {
    if (announced.current !== value) field.current?.dispatchEvent(new Event("input", { bubbles: true }));
    announced.current = value;
  }, [value]);
  return (
    <textarea
      ref={field}
      hidden
      name="questions"
      value={value}
      onChange={({ target }) => {
        announced.current = target.value;
        onChange(JSON.parse(target.value));
      }}
    />
  );
}

function problemOf(problems: FieldProblem[], index: number): string {
  const prefix = `questions.${index}.`;
  const own = problems
    .filter(({ field }) => field.startsWith(prefix))
    .map(({ field, problem }) => ({ field: field.slice(prefix.length), problem }));
  return pageMessage({ message: "", problems: own });
}

/** Enter in a half-written question would open the campaign, whose questions are then fixed. */
function keepFromSubmitting(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}
