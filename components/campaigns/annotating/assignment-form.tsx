import { type ReactNode, useState } from "react";
import { Badge } from "@/components/shared/ui/badge";
import { Notice } from "@/components/shared/ui/notice";
import type { AskedQuestion, AssignmentView, Feedback } from "@/lib/core/campaigns/annotating/assignment";
import { optionName } from "@/lib/core/campaigns/tasks";
import { AnswerActions } from "./answer-actions";
import { EvidenceView } from "./evidence-view";
import { QuestionList } from "./question-list";
import { QuestionRow } from "./question-row";
import { useQuestionFocus } from "./use-question-focus";
import type { QueueState } from "./use-queue";
import { type Shortcuts, useShortcuts } from "./use-shortcuts";

interface Props {
  view: AssignmentView;
  state: QueueState;
}

/** One item in one screenful: what there is to read, and the questions. Give it the assignment's id as its key. */
export function AssignmentForm({ view, state }: Props): ReactNode {
  const { questions, feedback } = view;
  const { answers } = state.answer;
  const isOpen = (index: number): boolean => !answers[questions[index]?.key ?? ""];
  const unanswered = [...questions.keys()].filter(isOpen);
  const { panel, current, follow, moveTo } = useQuestionFocus(questions, unanswered[0] ?? 0);
  const [nudged, setNudged] = useState(false);

  const choose = (key: string, option: string): void =>
    state.edit({ answers: { ...answers, [key]: option } });
  const submit = (): void => {
    setNudged(true);
    if (unanswered[0] === undefined) state.submit();
    else moveTo(unanswered[0]);
  };

  const asked = questions[current];
  const shown = Math.min(current, questions.length - 1);
  const optionKeys = (asked?.options ?? []).flatMap((option, index) => {
    const press = (): void => {
      if (!asked || (state.busy && !state.problem)) return;
      choose(asked.key, option);
      moveTo(current + 1);
    };
    const letter = ["yes", "no"].includes(option) ? [[option.charAt(0), press]] : [];
    return [[String(index + 1), press], ...letter];
  });
  const [down, up] = [() => moveTo(current + 1), () => moveTo(current - 1)];
  useShortcuts({
    ...(Object.fromEntries(optionKeys) as Shortcuts),
    ArrowDown: down,
    j: down,
    ArrowUp: up,
    k: up,
    Enter: submit,
    Escape: () => moveTo(current),
  });

  const row = (question: AskedQuestion, index: number): ReactNode => (
    <QuestionRow
      key={question.key}
      question={question}
      chosen={answers[question.key]}
      expected={feedback?.expected[question.key]}
      current={index === current}
      onChoose={(option) => choose(question.key, option)}
      onFocus={() => follow(index)}
    />
  );

  return (
    <div
      ref={panel}
      className="-mb-14 flex h-[calc(100svh-1rem)] min-h-136 scroll-my-2 gap-x-5 gap-y-1 max-lg:flex-col lg:h-[calc(100dvh-5.5rem)]"
    >
      <EvidenceView material={view.material} questions={questions} asked={questions[shown]} />
      <section
        aria-label="Questions"
        aria-busy={state.busy}
        data-assignment={view.assignment_id}
        className="flex min-w-0 shrink-0 flex-col overflow-y-auto rounded-lg border bg-surface max-lg:max-h-[55%] lg:max-h-full lg:w-[clamp(23rem,32vw,28rem)] lg:self-start"
      >
        <StatusLine view={view} />
        <QuestionList questions={questions} shown={shown} unanswered={unanswered} moveTo={moveTo}>
          {row}
        </QuestionList>
        {feedback && <PracticeResult questions={questions} answers={answers} feedback={feedback} />}
        <AnswerActions view={view} state={state} missing={nudged ? unanswered.length : 0} onSubmit={submit} />
      </section>
    </div>
  );
}

/** It repeats each wrong answer, whose question may have scrolled out of view. */
function PracticeResult({
  questions,
  answers,
  feedback: { expected, explanation },
}: {
  questions: AskedQuestion[];
  answers: Record<string, string>;
  feedback: Feedback;
}): ReactNode {
  const wrong = questions.filter(({ key }) => answers[key] !== expected[key]);
  return (
    <div
      role="status"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
      tabIndex={0}
      className="max-h-[20dvh] shrink-0 overflow-y-auto px-4 py-3 lg:max-h-[40dvh]"
    >
      <Notice
        kind={wrong.length > 0 ? "warning" : "info"}
        title={`${questions.length - wrong.length} of ${questions.length} as expected`}
      >
        <ul>
          {wrong.map(({ key, subject, text }) => (
            <li key={key} className="wrap-anywhere py-0.5 text-xs">
              “{subject ?? text}”: you chose {optionName(answers[key] ?? "")}, and{" "}
              <strong>{optionName(expected[key] ?? "")}</strong> was expected.
            </li>
          ))}
        </ul>
        <p className="wrap-anywhere whitespace-pre-wrap">{explanation}</p>
      </Notice>
    </div>
  );
}

function StatusLine({ view: { practice, status } }: { view: AssignmentView }): ReactNode {
  if (!practice && status === "open") return null;
  const [badge, text] = practice
    ? ["Practice", "This one does not count. Saving shows the expected answers."]
    : status === "skipped"
      ? ["Skipped", "You can still answer it, unless it was handed on."]
      : ["Answered", "You can revise your answer."];
  return (
    <p className="border-b px-4 py-2 text-muted text-xs">
      <Badge tone="accent">{badge}</Badge> {text}
    </p>
  );
}
