import type { ReactNode } from "react";
import type { Messenger, Thread } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text, type WithControls } from "./parts";

export function MessengerApp({ app, marks }: Marked & { app: Messenger }): ReactNode {
  return (
    <>
      {app.threads.length === 0 && <Empty>No conversations.</Empty>}
      {numbered(app.threads).map((thread) => (
        <Chat key={thread.index} thread={thread} marks={marks} />
      ))}
      <FieldList fields={app.extra} marks={marks} />
    </>
  );
}

export function contactOf(thread: Thread): string {
  return thread.contact || "Conversation";
}

export function Chat({ thread, marks, controls }: Marked & WithControls & { thread: Thread }): ReactNode {
  return (
    <div className="app-chat">
      <p className="app-contact">
        <span className="app-avatar" aria-hidden="true">
          {/[\p{L}\p{N}#]/u.exec(contactOf(thread))?.[0]}
        </span>
        <span>
          <Text marks={marks}>{contactOf(thread)}</Text>
        </span>
      </p>
      <FieldList fields={thread.extra} marks={marks} />
      {thread.messages.length === 0 && <Empty>No messages yet.</Empty>}
      <ol className="app-messages">
        {numbered(thread.messages).map(({ sender, text, time, mine, draft, extra, index }) => (
          <li key={index} className={draft ? "app-mine app-draft" : mine ? "app-mine" : undefined}>
            {(sender !== "" || time !== "" || draft) && (
              <p className="app-note">
                <Text marks={marks}>{sender}</Text>
                {sender !== "" && time !== "" && " · "}
                <Text marks={marks}>{time}</Text>
                {draft && <em> Draft, not sent</em>}
              </p>
            )}
            <div className="app-bubble">
              <Text marks={marks}>{text}</Text>
              <FieldList fields={extra} marks={marks} />
            </div>
            {controls?.(index)}
          </li>
        ))}
      </ol>
    </div>
  );
}
