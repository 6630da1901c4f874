import type { ReactNode } from "react";
import { Chat, contactOf } from "@/components/scenarios/apps/messenger-app";
import { FieldList } from "@/components/scenarios/apps/parts";
import type { WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import type { Thread } from "@/lib/core/scenarios/apps/apps";
import { Form, Input, Split, Submit } from "./controls";

export function LiveMessenger({
  apps: { messenger },
  screen: { open = 0 },
  typed,
}: WorkspaceView): ReactNode {
  const thread = open === "new" ? undefined : messenger.threads[open];
  return (
    <>
      <Split
        app="messenger"
        listName="Conversations"
        names={messenger.threads.map(contactOf)}
        newName="New conversation"
        open={thread ? open : "new"}
      >
        {thread ? (
          <OpenChat thread={thread} index={Number(open)} typed={typed} />
        ) : (
          <Form>
            <Input name="contact" typed={typed} label="To" placeholder="Name of a person or group" />
            <Input name="text" typed={typed} label="Message" rows={5} />
            <Submit change="start_chat">Send</Submit>
          </Form>
        )}
      </Split>
      <FieldList fields={messenger.extra} />
    </>
  );
}

function OpenChat({
  thread,
  index,
  typed,
}: {
  thread: Thread;
  index: number;
  typed: WorkspaceView["typed"];
}): ReactNode {
  const sendDraft = (message: number): ReactNode =>
    thread.messages[message]?.draft &&
    !thread.isDrafts && (
      <Form fixed={{ thread: index, message }} className="ws-inline">
        <Submit change="send_draft" className="ws-plain">
          Send this draft
        </Submit>
      </Form>
    );
  return (
    <>
      <Chat thread={thread} controls={sendDraft} />
      <Form fixed={{ thread: index }} className="ws-form ws-bar ws-composer">
        <Input
          name="text"
          typed={typed}
          label={thread.isDrafts ? "New draft" : `Message to ${contactOf(thread)}`}
          rows={3}
        />
        {!thread.isDrafts && <Submit change="send_message">Send</Submit>}
        <Submit change="save_draft" className="ws-plain">
          Save as draft
        </Submit>
      </Form>
    </>
  );
}
