import type { Memory } from "@/components/shared/ui/action";
import type { Answer, AssignmentView, Queue, Receipt } from "@/lib/core/campaigns/annotating/assignment";

export type Onward = Receipt & { next?: AssignmentView | null };

/** The annotator's screen's way to the server. A call that fails throws an `AppError`. */
export interface QueueClient extends Memory {
  queue(): Promise<Queue>;
  next(): Promise<AssignmentView | null>;
  open(id: string): Promise<AssignmentView>;
  /** With `next_in`, the receipt brings that campaign's next item. */
  answer(id: string, answer: Answer & { next_in?: number }): Promise<Onward>;
  draft(id: string, answer: Answer): Promise<unknown>;
  skip(id: string, reason: string): Promise<unknown>;
  /** Puts the assignment that is being revised into the address. */
  locate(id: string | null): void;
}
