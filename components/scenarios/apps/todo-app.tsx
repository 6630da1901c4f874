import type { ReactNode } from "react";
import type { TodoList } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text, type WithControls } from "./parts";

/** A control takes the place of the drawn tick box. */
export function TodoApp({ app, marks, controls }: Marked & WithControls & { app: TodoList }): ReactNode {
  return (
    <>
      {app.todos.length === 0 && <Empty>Nothing to do.</Empty>}
      <ul className="app-rows">
        {numbered(app.todos).map(({ text, done, extra, index }) => (
          <li key={index}>
            {controls?.(index) ?? (
              <span className="app-tick" role="img" aria-label={done ? "Done" : "Not done"}>
                {done && "✓"}
              </span>
            )}
            <div className={done ? "app-grow app-done" : "app-grow"}>
              <Text marks={marks}>{text}</Text>
            </div>
            <FieldList fields={extra} marks={marks} />
          </li>
        ))}
      </ul>
      <FieldList fields={app.extra} marks={marks} />
    </>
  );
}
