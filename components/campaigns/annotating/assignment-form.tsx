import { type ReactNode, useState } from "react";
import { Badge } from "@/components/shared/ui/badge";
import { Notice } from "@/components/shared/ui/notice";
import { useShortcuts } from "@/components/shared/ui/use-shortcuts";
import type { AskedQuestion, AssignmentView, Feedback } from "@/lib/core/campaigns/annotating/assignment";
import { answerName, isAnswered } from "@/lib/core/campaigns/questions/answers";
import { AnswerActions } from "./answer-actions";
import { EvidenceView } from "./evidence-view";
import { QuestionList } from "./question-list";
import { answerKeys, QuestionRow } from "./question-row";
import { useQuestionFocus } from "./use-question-focus";
import type { QueueState } from "./use-queue";

interface Props {
  view: AssignmentView;
  state: QueueState;
  /** The annotator is reading the guidelines. */
  away: boolean;
}

/** One item in one screenful: what there is to read, and the questions. Give it the assignment's id as its key. */
export function AssignmentForm({ view, state, away }: Props): ReactNode {
  const { questions, feedback } = view;
  const { answers } = state.answer;
  const indexesOf = (test: (question: AskedQuestion) => boolean): number[] =>
    questions.flatMap((question, index) => (test(question) ? [index] : []));
  const empty = indexesOf(({ key }) => !answers[key]?.trim());
  const unanswered = indexesOf((question) => !isAnswered(question, answers[question.key]));
  const first = view.status === "submitted" ? 0 : (empty[0] ?? 0);
  const { panel, current, follow, moveTo } = useQuestionFocus(questions, first, away);
  const [nudged, setNudged] = useState(false);

  const choose = (key: string, answer: string): void =>
    state.edit({ answers: { ...answers, [key]: answer } });
  const submit = (): void => {
    setNudged(true);
    if (unanswered[0] === undefined) state.submit();
    else moveTo(unanswered[0]);
  };

  const asked = questions[current];
  const shown = Math.min(current, questions.length - 1);
  const optionKeys =
    asked &&
    answerKeys(asked, answers[asked.key], (answer, done) => {
      if (state.busy && !state.problem) return;
      choose(asked.key, answer);
      if (done) moveTo(current + 1);
    });
  const awaitsMore = asked?.kind === "several" || asked?.kind === "text";
  const [down, up] = [() => moveTo(current + 1), () => moveTo(current - 1)];
  useShortcuts({
    ...optionKeys,
    ArrowDown: down,
    j: down,
    ArrowUp: up,
    k: up,
    Enter: submit,
    // It leaves a text field: a comment for the questions, and a written answer for what follows it.
    Escape: () => moveTo(document.activeElement?.matches("[data-question] textarea") ? current + 1 : current),
  });

  const row = (question: AskedQuestion, index: number, bySubject: boolean): ReactNode => (
    <QuestionRow
      key={question.key}
      question={question}
      chosen={answers[question.key]}
      expected={feedback?.expected[question.key]}
      bySubject={bySubject}
      current={index === current}
      onChoose={(answer) => choose(question.key, answer)}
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
        <QuestionList questions={questions} shown={shown} empty={empty} moveTo={moveTo}>
          {row}
        </QuestionList>
        {feedback && <PracticeResult questions={questions} answers={answers} feedback={feedback} />}
        <AnswerActions
          view={view}
          state={state}
          missing={nudged ? unanswered.length : 0}
          onSubmit={submit}
          onNext={awaitsMore && current < questions.length - 1 ? down : null}
        />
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
  // Free text has no expected answer.
  const checked = questions.filter(({ key }) => expected[key]);
  const wrong = checked.filter(({ key }) => answers[key] !== expected[key]);
  const askedTwice = (item: string): boolean => checked.filter(({ subject }) => subject === item).length > 1;
  return (
    <div
      role="status"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
      tabIndex={0}
      className="max-h-[20dvh] shrink-0 overflow-y-auto px-4 py-3 lg:max-h-[40dvh]"
    >
      <Notice
        kind={wrong.length > 0 ? "warning" : "info"}
        title={
          checked.length > 0 ? `${checked.length - wrong.length} of ${checked.length} as expected` : undefined
        }
      >
        <ul>
          {wrong.map(({ key, kind, subject, text }) => (
            <li key={key} className="wrap-anywhere py-0.5 text-xs">
              {subject && askedTwice(subject) && `${text} `}“{subject ?? text}”: you chose{" "}
              {answerName({ kind }, answers[key] ?? "")}, and{" "}
              <strong>{answerName({ kind }, expected[key] ?? "")}</strong> was expected.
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
