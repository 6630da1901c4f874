import type { ReactNode } from "react";
import { EditorTabs } from "@/components/scenarios/apps/editor-app";
import { FieldList } from "@/components/scenarios/apps/parts";
import { screenHref, type WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import { Form, Input, Split, Submit } from "./controls";

const MIN_ROWS = 14;

/** Looking at another file leaves the user's tabs and active file as they were, since tasks ask about them. */
export function LiveEditor({ apps: { editor }, screen, typed }: WorkspaceView): ReactNode {
  const indexOf = (path: string): number => editor.files.findIndex((file) => file.path === path);
  const open = screen.open ?? Math.max(0, indexOf(editor.activePath));
  const file = open === "new" ? undefined : editor.files[open];
  const rows = Math.max(MIN_ROWS, (file?.content.split("\n").length ?? 0) + 2);
  return (
    <>
      <EditorTabs app={editor} hrefOf={(path) => screenHref({ app: "editor", open: indexOf(path) })} />
      <Split
        app="editor"
        listName="Files"
        names={editor.files.map(({ path }) => path || "Untitled")}
        newName="New file"
        open={file ? open : "new"}
      >
        <Form fixed={file && { file: open }} className="ws-form ws-code">
          {!file && <Input name="path" typed={typed} label="File name" />}
          <Input
            name="content"
            typed={typed}
            label={file ? `Content of ${file.path}` : "Content"}
            value={file?.content}
            rows={rows}
          />
          <Submit change={file ? "edit_file" : "add_file"}>Save file</Submit>
          <FieldList fields={file?.extra ?? []} />
        </Form>
      </Split>
      <FieldList fields={editor.extra} />
    </>
  );
}
