"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { Action } from "./action";
import { Button, type ButtonStyle } from "./button";
import { useAction } from "./use-action";

interface Props<Result> extends ButtonStyle {
  action: Action<Result>;
  input?: object;
  /** A question to ask first, for what cannot be taken back. */
  confirm?: string;
  onSuccess?(result: Result): void;
  "aria-label"?: string;
  children: ReactNode;
}

/** A button that calls a server action, and shows a refusal beside itself. */
export function ActionButton<Result>({
  action,
  input = {},
  confirm,
  onSuccess,
  ...button
}: Props<Result>): ReactNode {
  const { run, pending, outcome } = useAction(action);
  // Whatever is done next on the page may remove the cause of a refusal.
  const [outdated, setOutdated] = useState<typeof outcome>(null);
  useEffect(() => {
    if (outcome?.ok !== false) return;
    const outdate = (): void => setOutdated(outcome);
    addEventListener("submit", outdate);
    return () => removeEventListener("submit", outdate);
  }, [outcome]);
  const send = (): void => {
    if (!confirm || window.confirm(confirm)) run(input, onSuccess);
  };
  return (
    // A form, so that a click from before the page came alive is not lost.
    <form action={send} className="inline-flex flex-col items-start gap-1">
      <Button type="submit" disabled={pending} aria-busy={pending} {...button} />
      {outcome?.ok === false && outcome !== outdated && (
        <p role="alert" className="max-w-xs whitespace-normal text-left text-leak text-xs">
          {outcome.error.message}
        </p>
      )}
    </form>
  );
}
