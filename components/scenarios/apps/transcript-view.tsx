import type { ReactNode } from "react";
import type { Transcript } from "@/lib/core/scenarios/apps/transcript";
import { Empty, FieldList, type Marked, numbered, Text } from "./parts";

/** Set like a play. A remark such as "(Kate joins)" stands out, since who was in the room is what counts. */
export function TranscriptView({ transcript, marks }: Marked & { transcript: Transcript }): ReactNode {
  const { title, turns, extra } = transcript;
  return (
    <>
      {title !== "" && (
        <p className="app-heading">
          <Text marks={marks}>{title}</Text>
        </p>
      )}
      <FieldList fields={extra} marks={marks} />
      {turns.length === 0 && <Empty>Nobody speaks.</Empty>}
      <ol className="app-turns">
        {numbered(turns).map(({ speaker, text, extra, index }) => (
          <li key={index} className={speaker === "" ? "app-remark" : undefined}>
            {speaker !== "" && (
              <strong>
                <Text marks={marks}>{speaker}</Text>
              </strong>
            )}
            <div dir="auto">
              <Text marks={marks}>{text}</Text>
              <FieldList fields={extra} marks={marks} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
