import type { ReactNode } from "react";

/** Raw text or a command. It wraps, so it needs no scrolling. */
export function CodeBlock({ children }: { children: string }): ReactNode {
  return (
    <pre className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken p-3 text-left font-mono text-ink text-xs">
      {children}
    </pre>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-block min-w-5 rounded border bg-sunken px-1 text-center font-sans text-muted text-xs">
      {children}
    </kbd>
  );
}

/** The key for a control, on screens wide enough to come with a keyboard. The control names it in `aria-keyshortcuts`. */
export function KeyHint({ children }: { children: string }): ReactNode {
  return (
    <span aria-hidden className="max-lg:hidden">
      <Kbd>{children}</Kbd>
    </span>
  );
}
