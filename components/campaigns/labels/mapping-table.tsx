import { type ReactNode, useState } from "react";
import { Button } from "@/components/shared/ui/button";
import { Choice } from "@/components/shared/ui/fields";
import { Table } from "@/components/shared/ui/table";
import { PARTS, type Part, partsOf, withPart, withRatersInRows } from "@/lib/core/campaigns/labels/parts";
import type { Mapping } from "@/lib/core/campaigns/labels/reading";
import { formatCount } from "@/lib/core/shared/format";
import type { Preview } from "@/lib/formats/campaigns/labels/preview";

const MOST_SHOWN = 500;

interface Props {
  preview: Preview;
  mapping: Mapping;
  /** Whether the preview is still that of an earlier mapping. */
  pending: boolean;
  onChange(mapping: Mapping): void;
}

/** Each column of a file, with the part that it plays. */
export function MappingTable({ preview, mapping, pending, onChange }: Props): ReactNode {
  const { columns, read_as: readAs } = preview;
  const header = columns.map(({ name }) => name);
  const isSaid = Object.keys(mapping).length > 0;
  const current = pending && isSaid ? null : readAs;
  const parts = partsOf(header, mapping, current);
  const inRows = Boolean((current ?? mapping).raters_in_rows);
  // A tool's export has dozens of columns of its own. Those that were read come first, and then keep their places.
  const [order] = useState(() => [...columns.keys()].sort((a, b) => Number(!parts[a]) - Number(!parts[b])));
  const shown = order
    .slice(0, MOST_SHOWN)
    .flatMap((column) => (columns[column] ? { ...columns[column], column } : []));
  const reasons = new Map(readAs?.left_out.map(({ column, reason }) => [column, reason]));
  const otherPart = (name: string): string => {
    if (!readAs) return "Not decided";
    if (name === readAs.comment) return "Comment";
    return name === readAs.rater_kind ? "Kind of rater" : `Left out: ${reasons.get(name) ?? "…"}`;
  };
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div className="grid *:max-h-96">
        <Table label="Columns">
          <thead>
            <tr>
              <th scope="col">Column</th>
              <th scope="col">Read as</th>
              <th scope="col" className="max-sm:hidden">
                Holds
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, examples, column }) => (
              <tr key={name} className="*:align-middle">
                <th scope="row" className="wrap-anywhere min-w-24 max-w-64 whitespace-normal">
                  <span className="line-clamp-3">{name}</span>
                </th>
                <td className="w-44 sm:w-64">
                  <select
                    aria-label={`Read ${name} as`}
                    className={
                      parts[column] && parts[column] !== "ignore"
                        ? "control font-medium"
                        : "control text-muted"
                    }
                    value={parts[column] ?? ""}
                    onChange={({ target }) => onChange(withPart(parts, inRows, column, target.value as Part))}
                  >
                    {!parts[column] && <option value="">{otherPart(name)}</option>}
                    {Object.entries(PARTS).map(([part, text]) => (
                      <option key={part} value={part}>
                        {part === "label" && inRows ? "One item's labels" : text}
                      </option>
                    ))}
                  </select>
                </td>
                <td className="wrap-anywhere text-muted normal-nums max-sm:hidden">
                  <span className="line-clamp-2">{examples.join(" · ")}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      {columns.length > MOST_SHOWN && (
        <p className="text-muted text-xs">
          These are {MOST_SHOWN} of {formatCount(columns.length)} columns. The command's flags reach them all.
        </p>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Choice
          label="Each row is an annotator, and each column of labels an item"
          checked={inRows}
          onChange={({ target }) => onChange(withRatersInRows(parts, target.checked))}
        />
        {isSaid && (
          <Button size="small" onClick={() => onChange({})}>
            Undo my changes
          </Button>
        )}
      </div>
    </div>
  );
}
