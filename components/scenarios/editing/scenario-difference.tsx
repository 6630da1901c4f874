import type { ReactNode } from "react";
import { differenceOf, type Piece } from "@/lib/core/scenarios/difference";
import type { Scenario } from "@/lib/core/scenarios/scenario";

/** What changed from one scenario to another: removed text is struck out, and added text underlined. */
export function ScenarioDifference({ before, after }: { before: Scenario; after: Scenario }): ReactNode {
  const parts = differenceOf(before, after);
  if (parts.length === 0) return <p className="text-muted">No text differs.</p>;
  return (
    <dl className="grid gap-x-6 gap-y-2 sm:grid-cols-[9rem_minmax(0,1fr)]">
      {parts.map(({ part, lines }) => [
        <dt key={`name ${part}`} className="wrap-anywhere font-medium">
          {part}
        </dt>,
        <dd key={`lines ${part}`} className="wrap-anywhere flex flex-col gap-1 whitespace-pre-wrap">
          {lines.map((pieces, line) => (
            <p key={line}>{pieces.map(showPiece)}</p>
          ))}
        </dd>,
      ])}
    </dl>
  );
}

function showPiece({ text, change }: Piece, index: number): ReactNode {
  if (change === "same") return text;
  return change === "added" ? (
    <ins key={index} className="bg-accent-soft">
      {text}
    </ins>
  ) : (
    <del key={index} className="bg-sunken text-muted">
      {text}
    </del>
  );
}
