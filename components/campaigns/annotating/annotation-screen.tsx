"use client";

import { type ReactNode, useEffect } from "react";
import { Button } from "@/components/shared/ui/button";
import { Kbd, KeyHint } from "@/components/shared/ui/code";
import { Notice } from "@/components/shared/ui/notice";
import { Card } from "@/components/shared/ui/page";
import { Progress } from "@/components/shared/ui/progress";
import { Loading } from "@/components/shared/ui/states";
import { useShortcuts } from "@/components/shared/ui/use-shortcuts";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import { AssignmentForm } from "./assignment-form";
import { Finished } from "./finished";
import { GuidelinesText } from "./guidelines-text";
import { ProblemNotice } from "./problem-notice";
import type { QueueClient } from "./queue-client";
import { describeProgress } from "./queue-list";
import { type GuidelinesState, useGuidelines } from "./use-guidelines";
import { useQueue } from "./use-queue";

interface Props {
  client: QueueClient;
  queue: Queue;
  /** An assignment to revise, in place of the next one. */
  startAt: string | null;
}

export function AnnotationScreen({ client, queue: initial, startAt }: Props): ReactNode {
  const state = useQueue(client, initial, startAt);
  const { queue, view, problem } = state;
  const guidelines = useGuidelines(client, queue, view?.assignment_id);
  useShortcuts({ g: guidelines.toggle, "?": guidelines.toggle, b: state.back });
  const progress = view?.progress ?? queue.progress;
  useEffect(() => {
    if (state.handedOn) window.scrollTo(0, 0);
  }, [state.handedOn]);

  return (
    <>
      <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <h1 className="wrap-anywhere min-w-0 font-semibold text-xl tracking-tight">{queue.name}</h1>
        <div className="flex w-full items-center gap-4 lg:w-[clamp(23rem,32vw,28rem)]">
          <div className="flex-1">
            <div className="mb-1 flex justify-between gap-2 text-muted text-xs tabular-nums">
              <span>{describeProgress(progress)}</span>
              <span role="status">{state.note}</span>
            </div>
            <Progress label="Your progress" done={progress.done} total={progress.done + progress.left} />
          </div>
          <Button
            size="small"
            onClick={guidelines.toggle}
            aria-expanded={guidelines.open}
            aria-keyshortcuts="G"
          >
            Guidelines
            <KeyHint>G</KeyHint>
          </Button>
        </div>
      </header>
      {state.handedOn && (
        <div role="alert">
          <Notice kind="warning" title="Your last item was handed on to someone else">
            That happens when an item is left untouched for a while. No answer of yours is stored for it.
          </Notice>
        </div>
      )}
      {view ? (
        <>
          {guidelines.open && <Guidelines queue={queue} state={guidelines} />}
          <AssignmentForm key={view.assignment_id} view={view} state={state} away={guidelines.open} />
        </>
      ) : (
        <>
          {problem && <ProblemNotice problem={problem} state={state} />}
          {view === null ? (
            <Finished state={state} />
          ) : (
            !problem && <Loading>Finding your next item…</Loading>
          )}
          {view === null && guidelines.open && <Guidelines queue={queue} state={guidelines} />}
        </>
      )}
    </>
  );
}

function Guidelines({
  queue: { guidelines },
  state: { changed, toggle },
}: {
  queue: Queue;
  state: GuidelinesState;
}): ReactNode {
  return (
    <Card className="flex flex-col gap-2 border-accent/40">
      <h2 className="font-semibold">
        {changed ? "The guidelines have changed" : "Guidelines"}{" "}
        <span className="font-normal text-muted">version {guidelines.version}</span>
      </h2>
      <GuidelinesText text={guidelines.text} />
      <div className="mt-1 flex items-center justify-between gap-4 border-t pt-3">
        <p className="text-muted text-xs max-lg:hidden">
          <Kbd>1</Kbd> to <Kbd>9</Kbd> answer the highlighted question, <Kbd>↑</Kbd> <Kbd>↓</Kbd> move between
          questions, <Kbd>A</Kbd> shows the next app, <Kbd>E</Kbd> the next marked place, and <Kbd>Enter</Kbd>{" "}
          saves.
        </p>
        <Button size="small" onClick={toggle} aria-keyshortcuts="G">
          Put them away
          <KeyHint>G</KeyHint>
        </Button>
      </div>
    </Card>
  );
}
