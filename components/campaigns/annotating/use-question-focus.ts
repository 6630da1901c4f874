import { type RefObject, useEffect, useRef, useState } from "react";
import type { AskedQuestion } from "@/lib/core/campaigns/annotating/assignment";

export interface QuestionFocus {
  panel: RefObject<HTMLElement | null>;
  /** The index of the question that the number keys answer. One past the last stands for the Save button. */
  current: number;
  /** Follows the focus, where the pointer or Tab has moved it. */
  follow(index: number): void;
  moveTo(index: number): void;
}

/** On a narrow screen the questions lie below the apps, and scrolling to either would hide the other. */
function isSideBySide(): boolean {
  return window.matchMedia("(min-width: 64rem)").matches;
}

/** Keeps the focus on the current question, and keeps it in view, with the place in the apps that it is about. */
export function useQuestionFocus(
  questions: AskedQuestion[],
  first: number,
  followMarks: boolean,
): QuestionFocus {
  const panel = useRef<HTMLElement>(null);
  const [current, follow] = useState(first);
  const [move, setMove] = useState({ to: first, opening: true });

  useEffect(() => {
    const key = questions[move.to]?.key;
    const row = key ? panel.current?.querySelector(`[data-question="${key}"]`) : null;
    const control =
      row?.querySelector(":checked") ??
      row?.querySelector("input") ??
      panel.current?.querySelector("[data-save]");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    if (move.opening) window.scrollTo(0, 0);
    else row?.scrollIntoView({ block: "nearest" });
  }, [questions, move]);

  useEffect(() => {
    // Not for the first question of a new item, whose request is to be read first.
    if (!followMarks || !isSideBySide() || (move.opening && current === move.to)) return;
    const marks = [...document.querySelectorAll("mark[data-kind=neutral]")];
    const inView = (mark: Element): boolean => {
      const { top, bottom } = mark.getBoundingClientRect();
      // The pinned request covers the top of the window.
      return top >= window.innerHeight / 3 && bottom <= window.innerHeight;
    };
    const behavior = window.matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
    if (!marks.some(inView)) marks[0]?.scrollIntoView({ block: "center", behavior });
  }, [current, move, followMarks]);

  function moveTo(index: number): void {
    const to = Math.max(0, Math.min(questions.length, index));
    follow(to);
    setMove({ to, opening: false });
  }
  return { panel, current, follow, moveTo };
}
