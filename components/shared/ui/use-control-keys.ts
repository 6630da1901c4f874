import type { RefObject } from "react";
import { useShortcuts } from "./use-shortcuts";

/**
 * Makes each of `keys` press, or go to, the control within `area` that names it in `aria-keyshortcuts`. They do
 * nothing while an element outside `area` has `data-leaving`.
 */
export function useControlKeys(area: RefObject<HTMLElement | null>, keys: string): void {
  const press = (key: string): void => {
    const leaving = document.querySelector("[data-leaving]");
    if (leaving && !area.current?.contains(leaving)) return;
    const control = area.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (control?.matches("input, textarea")) control.focus();
    else control?.click();
  };
  useShortcuts(Object.fromEntries([...keys].map((key) => [key, () => press(key)])));
}
