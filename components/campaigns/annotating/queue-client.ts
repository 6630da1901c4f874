import type { Memory } from "@/components/shared/ui/action";
import type { Answer, AssignmentView, Queue, Receipt } from "@/lib/core/campaigns/annotating/assignment";

/** The annotator's screen's way to the server. A call that fails throws an `AppError`. */
export interface QueueClient extends Memory {
  queue(): Promise<Queue>;
  next(): Promise<AssignmentView | null>;
  open(id: string): Promise<AssignmentView>;
  answer(id: string, answer: Answer): Promise<Receipt>;
  draft(id: string, answer: Answer): Promise<unknown>;
  skip(id: string, reason: string): Promise<unknown>;
  /** Puts the assignment that is being revised into the address. */
  locate(id: string | null): void;
}
