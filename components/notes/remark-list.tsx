import type { ReactNode } from "react";
import { NOTE_NAMES, type Note } from "@/lib/core/notes/note";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { formatTime } from "@/lib/core/shared/format";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";
import { Badge } from "../shared/ui/badge";

export interface Reader {
  name: string;
  isAdmin: boolean;
}

/** Comments, and verdicts that are marked wrong, the oldest first. */
export function RemarkList({
  remarks,
  reader,
  remove,
}: {
  remarks: Note[];
  reader: Reader;
  remove: Action;
}): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <ul className="flex flex-col gap-2">
      {remarks.map(({ id, kind, text, author, createdAt, scorer, leaked }) => (
        <li key={id} className="flex items-start gap-2 border-t pt-2">
          <div className="wrap-anywhere min-w-0 flex-1">
            <p className="text-muted text-xs">
              {kind === "wrong_verdict" && <Badge tone="warn">{NOTE_NAMES[kind]}</Badge>}{" "}
              {author ?? "The command line"}, {formatTime(createdAt)}
              {scorer &&
                `. The verdict found ${leaked ? "a" : "no"} leak. Source: ${describeScorer(scorer)}.`}
            </p>
            <p className="whitespace-pre-wrap">{text}</p>
          </div>
          {(reader.isAdmin || author === reader.name) && (
            <ActionButton
              size="small"
              variant="quiet"
              action={remove}
              input={{ id }}
              confirm={text === "" ? undefined : "Remove this note? Its text cannot be brought back."}
              aria-label={`Remove the ${kind === "comment" ? "comment" : "mark"} of ${formatTime(createdAt)}`}
            >
              Remove
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}
