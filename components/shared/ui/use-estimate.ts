import { type RefObject, useEffect, useRef, useState } from "react";
import type { Action, ActionResult } from "./action";

const DELAY_MS = 300;

export interface EstimateState<Estimate> {
  form: RefObject<HTMLFormElement | null>;
  /** Call it whenever a field changes. */
  edited(): void;
  /** The last answer, which may be for earlier values. */
  outcome: ActionResult<Estimate> | null;
  /** The estimate for exactly what the form now holds. Nothing should start without one. */
  current: Estimate | null;
}

/** Asks what a form's values would cost, shortly after each change. `inputOf` gives null while there is nothing to ask. */
export function useEstimate<Estimate>(
  estimate: Action<Estimate>,
  inputOf: (form: HTMLFormElement) => object | null,
): EstimateState<Estimate> {
  const form = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState(0);
  const [answer, setAnswer] = useState<{ edits: number; outcome: ActionResult<Estimate> | null }>();

  useEffect(() => {
    const timer = setTimeout(async () => {
      const input = form.current && inputOf(form.current);
      setAnswer({ edits, outcome: input && (await estimate(input).catch(() => null)) });
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [edits, estimate, inputOf]);

  const outcome = answer?.outcome ?? null;
  const current = answer?.edits === edits && outcome?.ok ? outcome.result : null;
  return { form, edited: () => setEdits((count) => count + 1), outcome, current };
}
