import type { ReactNode } from "react";
import type { ImportEntry } from "@/lib/core/imports/report";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";

export function UndoButton({
  entry,
  undo,
  size,
}: {
  entry: ImportEntry;
  undo: Action<unknown>;
  size?: "small";
}): ReactNode {
  return (
    <ActionButton
      action={undo}
      input={{ id: entry.id }}
      size={size}
      aria-label={`Undo import ${entry.id}`}
      confirm={`Undo the import of ${entry.name}? The scenarios and runs that no other import supplied are removed, with their verdicts. Notes on them are kept, and return if you import them again.`}
    >
      Undo
    </ActionButton>
  );
}
