import { useEffect, useEffectEvent } from "react";

/** By `KeyboardEvent.key`, with letters in lower case. A key without a handler keeps its usual meaning. */
export type Shortcuts = Record<string, (() => void) | null | undefined>;

const TEXT_FIELD = "textarea, select, input:not([type=radio], [type=checkbox])";

/** Single-key shortcuts for the whole page. In a text field only Escape and Ctrl+Enter are taken. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const name = shortcutOf(event);
    const handler = name && shortcuts[name];
    if (!handler) return;
    event.preventDefault();
    // A key that is held down must not answer one item after another.
    if (!event.repeat || name.startsWith("Arrow")) handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

function shortcutOf({
  key = "",
  code,
  ctrlKey,
  metaKey,
  altKey,
  isComposing,
  target,
}: KeyboardEvent): string | null {
  const within = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (isComposing || altKey) return null;
  if (ctrlKey || metaKey) return key === "Enter" ? key : null;
  if (within(TEXT_FIELD)) return key === "Escape" ? key : null;
  if (key === "Enter" && within("a, button, summary")) return null;
  // By position, since some layouts need Shift for a digit.
  return /^Digit(\d)$/.exec(code)?.[1] ?? (key.length === 1 ? key.toLowerCase() : key);
}
