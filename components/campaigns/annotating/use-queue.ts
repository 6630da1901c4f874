import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Answer, AssignmentView, Queue } from "@/lib/core/campaigns/annotating/assignment";
import { isAppError } from "@/lib/core/shared/errors";
import type { Onward, QueueClient } from "./queue-client";
import { unfinishedIn } from "./unfinished";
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
  /** The item before this one went to someone else while the annotator was away. */
  handedOn: boolean;
  edit(changes: Partial<Answer>): void;
  /** Returns to the answer that the server has. */
  discard(): void;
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
  const [handedOn, setHandedOn] = useState(false);
  const unfinished = unfinishedIn(client, initial.id);
  // By assignment. A retry sends the answer as it is by then.
  const latest = useRef(new Map<string, Answer>()).current;

  async function refreshQueue(): Promise<Queue> {
    const fresh = await client.queue();
    setQueue(fresh);
    return fresh;
  }

  async function show(next: AssignmentView | null): Promise<void> {
    if (next && (next.guideline_version !== queue.guidelines.version || queue.status !== "open"))
      await refreshQueue();
    const kept = next && client.recall<Answer>(next.assignment_id);
    if (next) latest.set(next.assignment_id, kept ?? next.answer ?? NO_ANSWER);
    setView(next);
    setEdited(kept);
    setHandedOn(false);
    client.locate(next && next.status !== "open" ? next.assignment_id : null);
  }

  function forget(id: string): void {
    client.remember(id, null);
    unfinished.mark(id, null);
  }

  /** Null for an assignment that is gone, which is then forgotten. */
  function reopen(id: string): Promise<AssignmentView | null> {
    return client.open(id).catch((error: unknown) => {
      if (!isAppError(error) || error.code !== "not_found") throw error;
      forget(id);
      return null;
    });
  }

  function askForNext(): Promise<AssignmentView | null> {
    return client.next().catch((error: unknown) => {
      // A paused campaign refuses. Its status, which is read next, then says so.
      if (isAppError(error) && error.code === "conflict") return null;
      throw error;
    });
  }

  /** An answer that this browser still holds comes before any new item, and is sent if Save was pressed. */
  async function showNext(given?: Onward["next"]): Promise<void> {
    for (const id of unfinished.at("saving", "changed")) {
      const waiting = await reopen(id);
      if (!waiting) continue;
      await show(waiting);
      return unfinished.stageOf(id) === "saving" ? save(waiting) : undefined;
    }
    const next = given === undefined ? await askForNext() : given;
    const isOpen = next !== null || (await refreshQueue()).status === "open";
    const passedOver = isOpen ? unfinished.at("opened").filter((id) => id !== next?.assignment_id) : [];
    const left = await Promise.all(passedOver.map(reopen));
    await show(next);
    setHandedOn(left.some((assignment) => assignment?.status === "open"));
    for (const id of passedOver) unfinished.mark(id, null);
    if (next) unfinished.mark(next.assignment_id, "opened");
  }

  async function open(id: string): Promise<void> {
    const opened = await client.open(id);
    await show(opened);
    if (unfinished.stageOf(id) === "saving") await save(opened);
  }

  const start = useEffectEvent(() => attempt(() => (startAt ? open(startAt) : showNext())));
  useEffect(() => {
    start();
  }, []);

  useEffect(() => {
    if (!edited || view?.status !== "open") return;
    // A draft that fails is no loss: the browser has a copy, and submitting reports the cause.
    const timer = setTimeout(() => client.draft(view.assignment_id, edited).catch(() => {}), DRAFT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [client, view, edited]);

  /** An answer that the server has refused is not sent again. It stays on the screen, beside the reason. */
  async function noteRefusal({ assignment_id: id, status }: AssignmentView, error: unknown): Promise<never> {
    const code = isAppError(error) ? error.code : "unavailable";
    if (code === "invalid_input") unfinished.mark(id, status === "submitted" ? "changed" : "opened");
    if (code === "conflict" || code === "forbidden") {
      forget(id);
      await refreshQueue();
    }
    throw error;
  }

  /** Sends an answer. If the annotator goes straight on, the receipt brings their next item. */
  async function store(current: AssignmentView, goesOn = false): Promise<Onward> {
    const id = current.assignment_id;
    const sent = latest.get(id) ?? NO_ANSWER;
    client.remember(id, sent);
    unfinished.mark(id, "saving");
    const receipt = await client
      .answer(id, { ...sent, next_in: goesOn ? queue.id : undefined })
      .catch((error) => noteRefusal(current, error));
    const { feedback, blind } = receipt;
    if (latest.get(id) !== sent) return store(current, goesOn);
    forget(id);
    setEdited(null);
    setView({ ...current, status: "submitted", answer: sent, feedback });
    setNote(
      blind || current.practice ? "Saved." : "Saved, but not counted: you have seen other answers to it.",
    );
    return receipt;
  }

  async function save(current: AssignmentView): Promise<void> {
    const awaitsFeedback = current.practice && current.feedback === null;
    const othersWait = unfinished.at("saving", "changed").some((id) => id !== current.assignment_id);
    const { next } = await store(current, !awaitsFeedback && !othersWait);
    if (!awaitsFeedback) await showNext(next);
  }

  /** A changed answer is saved on the way. An unfinished one stays a draft. */
  async function goBack(to: string): Promise<void> {
    setNote("");
    const isChanged = edited !== null && view?.status === "submitted";
    if (view && (isChanged || unfinished.stageOf(view.assignment_id) === "saving")) await store(view);
    await open(to);
  }

  const previous = view ? view.previous_id : queue.previous_id;
  return {
    ...attempts,
    queue,
    view,
    answer: edited ?? view?.answer ?? NO_ANSWER,
    note,
    handedOn,
    unsaved: edited !== null || (view?.status === "open" && view.answer !== null),
    edit(changes) {
      if (!view) return;
      const id = view.assignment_id;
      const answer = { ...(latest.get(id) ?? NO_ANSWER), ...changes };
      latest.set(id, answer);
      setEdited(answer);
      setNote("");
      client.remember(id, answer);
      if (view.status === "submitted" && !unfinished.stageOf(id)) unfinished.mark(id, "changed");
    },
    discard() {
      if (!view) return;
      forget(view.assignment_id);
      latest.set(view.assignment_id, view.answer ?? NO_ANSWER);
      setEdited(null);
    },
    submit: () => view && attempt(() => save(view)),
    skip: (reason) =>
      view &&
      attempt(async () => {
        await client.skip(view.assignment_id, reason).catch((error) => noteRefusal(view, error));
        forget(view.assignment_id);
        setEdited(null);
        setNote("Skipped.");
        await showNext();
      }),
    back: previous === null ? null : () => attempt(() => goBack(previous)),
    resume: () => attempt(() => showNext()),
  };
}
