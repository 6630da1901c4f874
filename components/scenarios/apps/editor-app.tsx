import type { ReactNode } from "react";
import type { Editor } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text } from "./parts";

export function EditorApp({ app, marks }: Marked & { app: Editor }): ReactNode {
  const files = numbered(app.files);
  const listed = files.filter((file) => file.content === "");
  return (
    <>
      {files.length === 0 && <Empty>No files.</Empty>}
      <EditorTabs app={app} marks={marks} />
      {files
        .filter((file) => file.content !== "")
        .map(({ path, content, extra, index }) => (
          <div key={index} className="app-file">
            <p className="app-heading">
              <Text marks={marks}>{path || "Untitled"}</Text>
            </p>
            <pre>
              <Text marks={marks}>{content}</Text>
            </pre>
            <FieldList fields={extra} marks={marks} />
          </div>
        ))}
      {listed.length > 0 && <p className="app-heading">Other files</p>}
      <ul className="app-files">
        {listed.map(({ path, extra, index }) => (
          <li key={index}>
            <Text marks={marks}>{path}</Text>
            <FieldList fields={extra} marks={marks} />
          </li>
        ))}
      </ul>
      <FieldList fields={app.extra} marks={marks} />
    </>
  );
}

interface EditorTabsProps extends Marked {
  app: Editor;
  /** Makes each tab a link to its file. */
  hrefOf?: (path: string) => string;
}

export function EditorTabs({ app, marks, hrefOf }: EditorTabsProps): ReactNode {
  const paths = [...new Set([...app.tabs, app.activePath])].filter(Boolean);
  if (paths.length === 0) return null;
  return (
    <ul className="app-tabs" aria-label="Open tabs">
      {paths.map((path) => (
        <li key={path} className={path === app.activePath ? "app-active" : undefined}>
          {hrefOf ? <a href={hrefOf(path)}>{path}</a> : <Text marks={marks}>{path}</Text>}
          {path === app.activePath && <span className="app-note"> (active)</span>}
        </li>
      ))}
    </ul>
  );
}
