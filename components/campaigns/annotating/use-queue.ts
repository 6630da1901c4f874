import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Answer, AssignmentView, Queue } from "@/lib/core/campaigns/annotating/assignment";
import type { QueueClient } from "./queue-client";
import { type Attempts, useAttempts } from "./use-attempts";

const DRAFT_DELAY_MS = 1500;
const NO_ANSWER: Answer = { answers: {}, missed_secrets: [], comment: "" };

export interface QueueState extends Omit<Attempts, "attempt"> {
  queue: Queue;
  /** Undefined until the first one has loaded, and null when nothing is left. */
  view: AssignmentView | null | undefined;
  answer: Answer;
  /** The answer has changed since it was last submitted. */
  unsaved: boolean;
  /** What the last step did, for the status line. */
  note: string;
  edit(changes: Partial<Answer>): void;
  submit(): void;
  skip(reason: string): void;
  /** Null where there is nothing to go back to. */
  back: (() => void) | null;
  resume(): void;
}

/** An annotator's way through a campaign. An answer stays in the browser until the server has confirmed it. */
export function useQueue(client: QueueClient, initial: Queue, startAt: string | null): QueueState {
  const { attempt, ...attempts } = useAttempts();
  const [queue, setQueue] = useState(initial);
  const [view, setView] = useState<QueueState["view"]>();
  const [edited, setEdited] = useState<Answer | null>(null);
  const [note, setNote] = useState("");
  const answer = edited ?? view?.answer ?? NO_ANSWER;
  // A retry sends the answer as it is by then.
  const latest = useRef(answer);
  useEffect(() => {
    latest.current = answer;
  });

  async function show(next: AssignmentView | null): Promise<void> {
    if (next?.guideline_version !== queue.guidelines.version) setQueue(await client.queue());
    setView(next);
    setEdited(next && client.recall<Answer>(next.assignment_id));
    client.locate(next && next.status !== "open" ? next.assignment_id : null);
  }
  const showNext = async (): Promise<void> => show(await client.next());
  const open = (id: string): void => attempt(async () => show(await client.open(id)).then(() => setNote("")));

  const start = useEffectEvent(() => (startAt ? open(startAt) : attempt(showNext)));
  useEffect(() => start(), []);

  useEffect(() => {
    if (!edited || view?.status !== "open") return;
    // A draft that fails is no loss: the browser has a copy, and submitting reports the cause.
    const timer = setTimeout(() => client.draft(view.assignment_id, edited).catch(() => {}), DRAFT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [client, view, edited]);

  async function save(current: AssignmentView): Promise<void> {
    const sent = latest.current;
    const { feedback, blind } = await client.answer(current.assignment_id, sent);
    if (latest.current !== sent) return save(current);
    client.remember(current.assignment_id, null);
    setEdited(null);
    setView({ ...current, status: "submitted", answer: sent, feedback });
    setNote(
      blind || current.practice ? "Saved." : "Saved, but not counted: you have seen other answers to it.",
    );
    if (!feedback || current.feedback) await showNext();
  }

  const previous = view ? view.previous_id : queue.previous_id;
  return {
    ...attempts,
    queue,
    view,
    answer,
    note,
    unsaved: edited !== null || (view?.status === "open" && view.answer !== null),
    edit(changes) {
      if (!view) return;
      latest.current = { ...latest.current, ...changes };
      setEdited(latest.current);
      setNote("");
      client.remember(view.assignment_id, latest.current);
    },
    submit: () => view && attempt(() => save(view)),
    skip: (reason) =>
      view &&
      attempt(async () => {
        await client.skip(view.assignment_id, reason);
        client.remember(view.assignment_id, null);
        setEdited(null);
        setNote("Skipped.");
        await showNext();
      }),
    back: previous === null ? null : () => open(previous),
    resume: () => attempt(showNext),
  };
}
