import { Lock, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { NOTE_NAMES, type Note, ofKind } from "@/lib/core/notes/note";
import { plural } from "@/lib/core/shared/format";
import { href } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";

interface Props {
  notes: Note[];
  /** The list that a tag opens, and the filters that it keeps. */
  list: "/runs" | "/scenarios";
  query?: { pool?: string; scorer?: string };
}

/** Notes in brief. The lock tells a private tag from one of the scenario's own. */
export function NoteBadges({ notes, list, query }: Props): ReactNode {
  if (notes.length === 0) return null;
  const comments = ofKind(notes, "comment").map(({ text }) => text);
  return (
    <span className="my-1 flex flex-wrap gap-1">
      {[...new Set(ofKind(notes, "tag").map(({ text }) => text))].map((tag) => (
        <Link
          key={tag}
          href={href(list, { ...query, private_tag: tag })}
          aria-label={`Private tag ${tag}`}
          className="flex max-w-full hover:underline"
        >
          <Badge tone="accent" className="wrap-anywhere min-h-6">
            <Lock aria-hidden />
            {tag}
          </Badge>
        </Link>
      ))}
      {ofKind(notes, "wrong_verdict").length > 0 && <Badge tone="warn">{NOTE_NAMES.wrong_verdict}</Badge>}
      {comments.length > 0 && (
        <Badge title={comments.join("\n\n")}>
          <MessageSquare aria-hidden />
          {plural(comments.length, "comment")}
        </Badge>
      )}
    </span>
  );
}
