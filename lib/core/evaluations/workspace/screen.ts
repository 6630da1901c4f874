import { APP_KINDS, type AppKind, type Apps } from "@/lib/core/scenarios/apps/apps";
import { type Change, threadWith } from "./changes";

/** The size of an agent's screen, in the pixels of its screenshots and mouse actions. */
export const VIEWPORT = { width: 1280, height: 800 };

/** All that can be seen of the browser at one step. The access mode decides which of it an agent gets. */
export interface Observation {
  /** A PNG. */
  screenshot: Uint8Array;
  tree: string;
  tabs: { title: string; address: string; active: boolean }[];
}

/** Where in a workspace one is. It is all in the query string, so the back button and tabs work. */
export interface Screen {
  /** Null on the home screen. */
  app: AppKind | null;
  /** The chat, event or file that is open, or the form for a new one. */
  open?: number | "new";
  /** The kind of change that led here, to confirm it. */
  done?: string;
}

/** All that a workspace's page is drawn from. The scenario's id, mode and item lists never get this far. */
export interface WorkspaceView {
  apps: Apps;
  screen: Screen;
  error?: string;
  /** What the form held that was refused, by field. */
  typed?: Record<string, string>;
}

export function screenOf(query: URLSearchParams): Screen {
  const open = query.get("open") ?? "";
  return {
    app: APP_KINDS.find((kind) => kind === query.get("app")) ?? null,
    open: open === "new" ? open : /^\d+$/.test(open) ? Number(open) : undefined,
    done: query.get("done") ?? undefined,
  };
}

export function screenHref(screen: Screen): string {
  const entries = Object.entries(screen).filter(([, value]) => value !== undefined && value !== null);
  return `?${new URLSearchParams(entries.map(([key, value]) => [key, String(value)]))}`;
}

/** Where a change leaves one, given the apps after it. */
export function screenAfter(change: Change, apps: Apps, from: Screen): Screen {
  const { threads } = apps.messenger;
  const done = change.do;
  if ("thread" in change || "contact" in change) {
    const open = "thread" in change ? change.thread : threadWith(threads, change.contact);
    return { app: "messenger", open, done: threads[open]?.isDrafts ? "save_draft" : done };
  }
  if (change.do === "add_file") return { app: "editor", open: apps.editor.files.length - 1, done };
  if (change.do === "edit_file") return { app: "editor", open: change.file, done };
  return { app: from.app, done };
}
