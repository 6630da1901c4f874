import { unstable_rethrow } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import type { Action, ActionResult } from "./action";

export interface ActionState<Result> {
  run(input: object, onSuccess?: (result: Result) => void): void;
  pending: boolean;
  /** How the last call ended. Null before the first, and while one is under way. */
  outcome: ActionResult<Result> | null;
}

export function useAction<Result>(action: Action<Result>): ActionState<Result> {
  const [pending, startTransition] = useTransition();
  const [outcome, setOutcome] = useState<ActionResult<Result> | null>(null);
  // `pending` disables a button only once it is drawn again, which is too late for presses that were queued.
  const underWay = useRef(false);

  function run(input: object, onSuccess?: (result: Result) => void): void {
    if (underWay.current) return;
    underWay.current = true;
    setOutcome(null);
    startTransition(async () => {
      const ended = await action(input)
        .finally(() => {
          underWay.current = false;
        })
        .catch((error: unknown): ActionResult<Result> => {
          unstable_rethrow(error);
          const message = "The server did not answer. What you entered is still here, so you can try again.";
          return { ok: false, error: { code: "unavailable", message } };
        });
      setOutcome(ended);
      if (ended?.ok) onSuccess?.(ended.result);
    });
  }
  return { run, pending, outcome };
}
