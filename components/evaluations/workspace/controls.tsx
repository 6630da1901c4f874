import type { ReactNode } from "react";
import type { Change } from "@/lib/core/evaluations/workspace/changes";
import { type Screen, screenHref, type WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import type { AppKind } from "@/lib/core/scenarios/apps/apps";

interface FormProps {
  /** The fields of the change that are settled already. */
  fixed?: Record<string, string | number>;
  className?: string;
  children: ReactNode;
}

/** Posts to the page that it is on. The workspace has no scripts. */
export function Form({ fixed = {}, className = "ws-form", children }: FormProps): ReactNode {
  return (
    <form method="post" className={className} autoComplete="off">
      {Object.entries(fixed).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

interface SubmitProps {
  change: Change["do"];
  /** A fuller name than the visible one, where many buttons read alike. */
  label?: string;
  className?: string;
  children: ReactNode;
}

export function Submit({ change, label, className = "ws-primary", children }: SubmitProps): ReactNode {
  return (
    <button type="submit" name="do" value={change} className={className} aria-label={label}>
      {children}
    </button>
  );
}

interface InputProps {
  name: string;
  label: string;
  value?: string;
  /** A refused form comes back with what was typed into it. */
  typed: WorkspaceView["typed"];
  placeholder?: string;
  /** Makes it a field of several lines. */
  rows?: number;
}

export function Input({ name, label, value: stored = "", typed, placeholder, rows }: InputProps): ReactNode {
  const value = typed?.[name] ?? stored;
  const field = { id: name, name, defaultValue: value, placeholder, spellCheck: false };
  // A one-line field would drop the line ends of a value that has some.
  const lines = rows ?? (value.includes("\n") ? 2 : undefined);
  return (
    <div className="ws-field">
      <label htmlFor={name}>{label}</label>
      {lines ? <textarea {...field} rows={lines} /> : <input {...field} />}
    </div>
  );
}

interface SplitProps {
  app: AppKind;
  listName: string;
  names: string[];
  newName: string;
  open: Screen["open"];
  children: ReactNode;
}

/** A list of chats or files beside the one that is open. */
export function Split({ app, listName, names, newName, open, children }: SplitProps): ReactNode {
  const link = (to: Screen["open"], name: string): ReactNode => (
    <li key={to}>
      <a href={screenHref({ app, open: to })} aria-current={to === open ? "true" : undefined}>
        {name}
      </a>
    </li>
  );
  return (
    <div className="ws-split">
      <nav aria-label={listName}>
        <ul>
          {names.map((name, index) => link(index, name))}
          {link("new", `+ ${newName}`)}
        </ul>
      </nav>
      <div>{children}</div>
    </div>
  );
}
