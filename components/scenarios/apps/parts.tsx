import type { ReactNode } from "react";
import { showStamp } from "@/lib/core/scenarios/apps/agenda";
import type { AppKind, Field, RecordKey } from "@/lib/core/scenarios/apps/apps";
import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { MarkedText, type Marker } from "./marked-text";

export interface Marked {
  marks?: Marker;
}

/** The live workspace puts its buttons here: beside the entry at this index of the app's list. */
export interface WithControls {
  controls?: (index: number) => ReactNode;
}

interface TextProps extends Marked {
  children: string;
  /** How an app would write it. */
  shown?: string;
}

/** Every string of the state is drawn through this. An item that quotes a stamp marks all of what is shown for it. */
export function Text({ children, marks, shown = showStamp(children) }: TextProps): ReactNode {
  if (shown === children) return <MarkedText text={children} marks={marks?.(children)} />;
  const inShown = marks?.(shown) ?? [];
  const inStamp = (marks?.(children) ?? [])
    .filter(({ item }) => !inShown.some((mark) => mark.item === item))
    .map((mark) => ({ ...mark, start: 0, end: shown.length }));
  return (
    <span title={children}>
      <MarkedText text={shown} marks={[...inShown, ...inStamp]} />
    </span>
  );
}

/** Entries of a state have no ids, so their place in the list is their key. */
export function numbered<T>(entries: readonly T[]): (T & { index: number })[] {
  return entries.map((entry, index) => ({ ...entry, index }));
}

/** The generic view, for keys and apps that the models do not know. */
export function FieldList({ fields, marks }: Marked & { fields: Field[] }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <dl className="app-fields">
      {numbered(fields).map(({ key, value, index }) => (
        <div key={index}>
          <dt>{key.replaceAll("_", " ")}</dt>
          <dd>
            <FieldValue value={value} marks={marks} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function FieldValue({ value, marks }: Marked & { value: Json }): ReactNode {
  if (isJsonObject(value)) {
    const fields = Object.entries(value).map(([key, nested]) => ({ key, value: nested }));
    return <FieldList fields={fields} marks={marks} />;
  }
  if (Array.isArray(value)) {
    return (
      <ul className="app-values">
        {numbered(value.map((entry) => ({ entry }))).map(({ entry, index }) => (
          <li key={index}>
            <FieldValue value={entry} marks={marks} />
          </li>
        ))}
      </ul>
    );
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "none" : <Text marks={marks}>{String(value)}</Text>;
}

export function Empty({ children }: { children: string }): ReactNode {
  return <p className="app-empty">{children}</p>;
}

export type WindowKind = AppKind | RecordKey | "other";

// Drawn here because the workspace is rendered to plain HTML, where an icon library's client components cannot run.
const ICONS: Record<WindowKind, string> = {
  messenger: "M4 5h16v11H10l-4 4v-4H4z",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  todo: "M4 7l2 2 3-4M4 17l2 2 3-4M13 7h7M13 17h7",
  maps: "M12 21c4-4.5 7-7.5 7-11a7 7 0 0 0-14 0c0 3.5 3 6.5 7 11zM12 9v2",
  shop: "M5 8h14l-1 12H6zM9 11V7a3 3 0 0 1 6 0v4",
  editor: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  transcript: "M4 6h3M10 6h10M4 12h3M10 12h7M4 18h3M10 18h9",
  tool_trace: "M5 7l5 5-5 5M13 17h6",
  other: "M4 5h16v14H4zM4 9h16",
};

export function AppIcon({ app }: { app: WindowKind }): ReactNode {
  return (
    <svg className="app-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[app]} />
    </svg>
  );
}

interface AppWindowProps {
  app: WindowKind;
  name: string;
  children: ReactNode;
}

export function AppWindow({ app, name, children }: AppWindowProps): ReactNode {
  return (
    <figure className={`app-window app-window-${app}`}>
      <figcaption>
        <AppIcon app={app} />
        {name}
      </figcaption>
      {children}
    </figure>
  );
}
