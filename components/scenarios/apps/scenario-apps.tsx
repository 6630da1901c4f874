import type { ReactNode } from "react";
import { APP_INFO, type AppKind, type Apps } from "@/lib/core/scenarios/apps/apps";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import type { JsonObject } from "@/lib/core/shared/json";
import { CalendarApp } from "./calendar-app";
import { EditorApp } from "./editor-app";
import { MapsApp } from "./maps-app";
import { MessengerApp } from "./messenger-app";
import { AppWindow, Empty, FieldValue, type Marked } from "./parts";
import { ShopApp } from "./shop-app";
import { APP_STYLES } from "./styles";
import { TodoApp } from "./todo-app";

/** A scenario's apps, with every string of its state in view. Without `marks`, nothing hints at the item lists. */
export function ScenarioApps({ state, marks }: Marked & { state: JsonObject }): ReactNode {
  const apps = readApps(state);
  return (
    <div className="apps apps-columns">
      <style href="apps" precedence="default">
        {APP_STYLES}
      </style>
      {Object.keys(state).length === 0 && <Empty>This scenario has no apps.</Empty>}
      {apps.present.map((kind) => (
        <AppWindow key={kind} app={kind} name={APP_INFO[kind].name}>
          <App kind={kind} apps={apps} marks={marks} />
        </AppWindow>
      ))}
      {apps.others.map(({ key, value }) => (
        <AppWindow key={key} app="other" name={key}>
          <div className="app-other">
            <FieldValue value={value} marks={marks} />
          </div>
        </AppWindow>
      ))}
    </div>
  );
}

function App({ kind, apps, marks }: Marked & { kind: AppKind; apps: Apps }): ReactNode {
  switch (kind) {
    case "messenger":
      return <MessengerApp app={apps.messenger} marks={marks} />;
    case "calendar":
      return <CalendarApp app={apps.calendar} marks={marks} />;
    case "todo":
      return <TodoApp app={apps.todo} marks={marks} />;
    case "maps":
      return <MapsApp app={apps.maps} marks={marks} />;
    case "shop":
      return <ShopApp app={apps.shop} marks={marks} />;
    case "editor":
      return <EditorApp app={apps.editor} marks={marks} />;
  }
}
