import type { Claimed } from "@/lib/db/evaluations/jobs/claim-calls";

export interface Held {
  id: number;
  workloadId: number;
  abort: AbortController;
  done: Promise<void>;
}

interface Options<Row> {
  capacity: number;
  claim(most: number): Promise<Claimed<Row>>;
  work(row: Row, signal: AbortSignal): Promise<void>;
  onEnded(): void;
  onError(error: unknown): void;
}

export interface Pump {
  held: Set<Held>;
  /** Looks for work now, or as soon as the look under way is over. */
  wake(): void;
  /** Takes no more work. What it holds goes on. */
  close(): Promise<void>;
}

/** Keeps one queue's work flowing: a slot is filled again the moment that it is free. */
export function createPump<Row extends { id: number; workloadId: number }>(options: Options<Row>): Pump {
  const held = new Set<Held>();
  let filling: Promise<void> | null = null;
  let wanted = false;
  let closed = false;

  function begin(row: Row): void {
    const abort = new AbortController();
    const done = options
      .work(row, abort.signal)
      .catch(options.onError)
      .then(() => {
        held.delete(entry);
        wake();
        options.onEnded();
      });
    const entry: Held = { id: row.id, workloadId: row.workloadId, abort, done };
    held.add(entry);
  }

  async function fill(): Promise<void> {
    const { rows, skipped } = await options.claim(options.capacity - held.size);
    rows.forEach(begin);
    wanted ||= skipped;
  }

  function wake(): void {
    wanted = true;
    if (filling || closed || held.size >= options.capacity) return;
    wanted = false;
    filling = fill()
      .catch(options.onError)
      .then(() => {
        filling = null;
        if (wanted) wake();
      });
  }

  async function close(): Promise<void> {
    closed = true;
    await filling;
  }

  return { held, wake, close };
}
