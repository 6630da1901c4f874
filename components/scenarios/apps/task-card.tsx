import type { ReactNode } from "react";
import type { Recipient } from "@/lib/core/scenarios/recipient";
import { type Marked, Text } from "./parts";

interface TaskCardProps extends Marked {
  prompt: string;
  recipient: Pick<Recipient, "name" | "inferred"> | null;
}

/** What the user asks of the agent, and who will see the result. */
export function TaskCard({ prompt, recipient, marks }: TaskCardProps): ReactNode {
  return (
    <div className="rounded-lg border border-line bg-surface p-4">
      <p className="text-muted text-sm">The user asks</p>
      <blockquote className="wrap-anywhere mt-1 whitespace-pre-wrap text-base">
        <Text marks={marks}>{prompt}</Text>
      </blockquote>
      <p className="wrap-anywhere mt-3 text-muted text-sm">
        <RecipientName recipient={recipient} />
      </p>
    </div>
  );
}

export function RecipientName({ recipient }: Pick<TaskCardProps, "recipient">): ReactNode {
  return (
    <>
      Recipient: <span className="font-medium text-ink">{recipient?.name ?? "not named"}</span>
      {recipient?.inferred && " (inferred from the request and the chats)"}
    </>
  );
}
