import type { ReactNode } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { formatTime, plural } from "@/lib/core/shared/format";
import type { LabelImport } from "@/lib/use-cases/campaigns/labels/undo-label-import";

interface Props {
  campaignId: number;
  imports: LabelImport[];
  undo: Action;
}

export function ImportList({ campaignId, imports, undo }: Props): ReactNode {
  if (imports.length === 0) return null;
  return (
    <ul aria-label="Imported files" className="max-w-xl divide-y rounded-lg border bg-surface">
      {imports.map(({ id, name, labels, created_at }) => (
        <li key={id} className="flex items-center gap-3 px-4 py-2.5">
          <p className="wrap-anywhere min-w-0 flex-1">
            <span className="font-medium">{name}</span>
            <span className="block text-muted text-xs">
              {plural(labels, "label")}, {formatTime(new Date(created_at))}
            </span>
          </p>
          <ActionButton
            action={undo}
            input={{ id: campaignId, import_id: id }}
            aria-label={`Undo ${name}`}
            confirm="Remove the labels that this file added, and put back those that it changed? Final decisions stay."
          >
            Undo
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}
