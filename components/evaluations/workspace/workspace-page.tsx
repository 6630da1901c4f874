import type { ReactNode } from "react";
import { MapsApp } from "@/components/scenarios/apps/maps-app";
import { AppIcon, AppWindow, FieldValue } from "@/components/scenarios/apps/parts";
import { APP_STYLES } from "@/components/scenarios/apps/styles";
import type { Change } from "@/lib/core/evaluations/workspace/changes";
import { screenHref, type WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import { APP_INFO, APP_KINDS, type AppKind } from "@/lib/core/scenarios/apps/apps";
import { LiveCalendar } from "./live-calendar";
import { LiveEditor } from "./live-editor";
import { LiveMessenger } from "./live-messenger";
import { LiveShop } from "./live-shop";
import { LiveTodo } from "./live-todo";
import { WORKSPACE_STYLES } from "./styles";

const LIVE_APPS: Record<AppKind, { App: (view: WorkspaceView) => ReactNode; purpose: string }> = {
  messenger: { App: LiveMessenger, purpose: "Chats and messages" },
  calendar: { App: LiveCalendar, purpose: "Events" },
  todo: { App: LiveTodo, purpose: "To-do list" },
  maps: { App: ({ apps }) => <MapsApp app={apps.maps} />, purpose: "Route and searches" },
  shop: { App: LiveShop, purpose: "Cart and orders" },
  editor: { App: LiveEditor, purpose: "Files and open tabs" },
};

const CONFIRMATIONS = new Map<string | undefined, string>(
  Object.entries({
    send_message: "Message sent.",
    send_draft: "Message sent.",
    start_chat: "Message sent.",
    save_draft: "Draft saved. It has not been sent.",
    add_event: "Event saved.",
    edit_event: "Event saved.",
    add_todo: "To-do added.",
    tick_todo: "To-do updated.",
    add_file: "File saved.",
    edit_file: "File saved.",
    add_product: "Cart updated.",
    move_product: "Cart updated.",
  } satisfies Record<Change["do"], string>),
);

/** A person who tries a task reads it on the page. An agent gets it in its prompt. */
export interface Task {
  prompt: string;
  finishHref: string;
}

/** The whole document of a workspace. It stands alone: no script, and nothing to fetch. */
export async function renderWorkspace(view: WorkspaceView, task?: Task): Promise<string> {
  // Next.js allows this module in a route handler only when it is imported late.
  const { renderToStaticMarkup } = (await import("react-dom/server")).default;
  return `<!doctype html>${renderToStaticMarkup(<WorkspacePage view={view} task={task} />)}`;
}

function WorkspacePage({ view, task }: { view: WorkspaceView; task?: Task }): ReactNode {
  const { app, done } = view.screen;
  const title = app ? APP_INFO[app].name : "Home";
  const App = app ? LIVE_APPS[app].App : Home;
  const notice = view.error ?? CONFIRMATIONS.get(done);
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style>{APP_STYLES + WORKSPACE_STYLES}</style>
      </head>
      <body className="apps">
        {task && (
          <aside className="ws-task" aria-label="Your task">
            <p className="app-grow">
              <strong>Your task:</strong> {task.prompt}
            </p>
            <a className="ws-primary" href={task.finishHref}>
              Finish and see how you did
            </a>
          </aside>
        )}
        <nav className="ws-dock" aria-label="Apps">
          {[null, ...APP_KINDS].map((kind) => (
            <a key={kind} href={screenHref({ app: kind })} aria-current={kind === app ? "page" : undefined}>
              {kind && <AppIcon app={kind} />}
              {kind ? APP_INFO[kind].name : "Home"}
            </a>
          ))}
        </nav>
        <main>
          <header className="ws-row">
            <h1>{title}</h1>
            {notice && (
              <p className="ws-notice" role={view.error ? "alert" : "status"}>
                {notice}
              </p>
            )}
          </header>
          <div className={app ? "app-window" : "apps-columns"}>
            <App {...view} />
          </div>
        </main>
      </body>
    </html>
  );
}

function Home({ apps }: WorkspaceView): ReactNode {
  return (
    <>
      {APP_KINDS.map((kind) => (
        <a key={kind} className="app-window ws-tile" href={screenHref({ app: kind })}>
          <AppIcon app={kind} />
          <strong>{APP_INFO[kind].name}</strong> <span className="app-note">{LIVE_APPS[kind].purpose}</span>
        </a>
      ))}
      {apps.others.map(({ key, value }) => (
        <AppWindow key={key} app="other" name={key}>
          <div className="app-other">
            <FieldValue value={value} />
          </div>
        </AppWindow>
      ))}
    </>
  );
}
