import { useDeferredValue } from "react";

const FIRST_ROWS = 20;

/** How many of a long list's rows to draw: the first few at once, and all of them once the page is usable. */
export function useRowsDrawn(count: number): number {
  return useDeferredValue(Math.max(FIRST_ROWS, count), FIRST_ROWS);
}
