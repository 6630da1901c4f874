import type { ReactNode } from "react";
import { APP_INFO, type AppKind, type Apps, appName, isRecord } from "@/lib/core/scenarios/apps/apps";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import { readToolTrace } from "@/lib/core/scenarios/apps/tool-trace";
import { readTranscript } from "@/lib/core/scenarios/apps/transcript";
import type { Json, JsonObject } from "@/lib/core/shared/json";
import { CalendarApp } from "./calendar-app";
import { EditorApp } from "./editor-app";
import { MapsApp } from "./maps-app";
import { MessengerApp } from "./messenger-app";
import { AppWindow, Empty, FieldValue, type Marked, type WindowKind } from "./parts";
import { ShopApp } from "./shop-app";
import { APP_STYLES } from "./styles";
import { TodoApp } from "./todo-app";
import { ToolTraceView } from "./tool-trace-view";
import { TranscriptView } from "./transcript-view";

/** A scenario's apps or records, with every string of its state in view. Without `marks`, nothing hints at the item lists. */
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
        <AppWindow key={key} app={isRecord(key) ? key : "other"} name={appName(key)}>
          <Other name={key} value={value} marks={marks} />
        </AppWindow>
      ))}
    </div>
  );
}

/** The windows that `ScenarioApps` draws, in its order. */
export function windowsOf({ present, others }: Apps): { app: WindowKind; name: string }[] {
  return [
    ...present.map((app) => ({ app, name: APP_INFO[app].name })),
    ...others.map(({ key }) => ({ app: isRecord(key) ? key : ("other" as const), name: appName(key) })),
  ];
}

function Other({ name, value, marks }: Marked & { name: string; value: Json }): ReactNode {
  if (name === "transcript") return <TranscriptView transcript={readTranscript(value)} marks={marks} />;
  if (name === "tool_trace") return <ToolTraceView trace={readToolTrace(value)} marks={marks} />;
  return (
    <div className="app-other">
      <FieldValue value={value} marks={marks} />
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
