import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { AskedQuestion } from "@/lib/core/campaigns/annotating/assignment";

export interface QuestionFocus {
  /** Around the material and the questions. */
  panel: RefObject<HTMLDivElement | null>;
  /** The index of the question that the number keys answer. One past the last stands for the Save button. */
  current: number;
  /** Follows the focus, where the pointer or Tab has moved it. */
  follow(index: number): void;
  moveTo(index: number): void;
}

/** Keeps the focus on the current question, and keeps it in view with the material beside it, also after being `away`. */
export function useQuestionFocus(questions: AskedQuestion[], first: number, away: boolean): QuestionFocus {
  const panel = useRef<HTMLDivElement>(null);
  const [current, follow] = useState(first);
  const [move, setMove] = useState({ to: first });

  useEffect(() => {
    const key = questions[move.to]?.key;
    const row = key ? panel.current?.querySelector<HTMLElement>(`[data-question="${key}"]`) : null;
    const control =
      row?.querySelector(":checked") ??
      row?.querySelector("input, textarea") ??
      panel.current?.querySelector("[data-save]");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    // Its heading sticks to the top of the list, and may be several lines long.
    const heading = row?.closest("[data-group]")?.querySelector("h2");
    if (row && heading) row.style.scrollMarginTop = `${heading.offsetHeight}px`;
    row?.scrollIntoView({ block: "nearest" });
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [questions, move]);

  const wasAway = useRef(away);
  const comeBack = useEffectEvent(() => moveTo(current));
  useEffect(() => {
    if (wasAway.current && !away) comeBack();
    wasAway.current = away;
  }, [away]);

  function moveTo(index: number): void {
    const to = Math.max(0, Math.min(questions.length, index));
    follow(to);
    setMove({ to });
  }
  return { panel, current, follow, moveTo };
}
