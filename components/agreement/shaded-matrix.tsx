import type { ReactNode } from "react";
import { Link } from "../shared/ui/link";
import { Table } from "../shared/ui/table";

export interface ShadedCell {
  text: string;
  detail?: string;
  /** From 0 to 1. */
  strength: number;
  title?: string;
  link?: { href: string; label: string };
}

interface Props {
  label: string;
  /** What the rows and the columns are. */
  corner: string;
  columns: readonly string[];
  rows: { name: string; cells: (ShadedCell | null)[] }[];
}

/** A table of numbers, each shaded by its size. The shades stay light enough for text in either theme. */
export function ShadedMatrix({ label, corner, columns, rows }: Props): ReactNode {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          {columns.map((name) => (
            <th key={name} scope="col" className="wrap-anywhere min-w-20 whitespace-normal text-center">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }) => (
          <tr key={name}>
            <th scope="row" className="wrap-anywhere min-w-24">
              {name}
            </th>
            {cells.map((cell, index) => (
              <td
                key={columns[index]}
                title={cell?.title}
                className="whitespace-nowrap text-center tabular-nums"
                style={{
                  background: `color-mix(in srgb, var(--color-accent) ${Math.round(30 * (cell?.strength ?? 0))}%, var(--color-surface))`,
                }}
              >
                {cell?.link ? (
                  <Link
                    href={cell.link.href}
                    aria-label={`${cell.text}: ${cell.link.label}`}
                    className="font-medium underline decoration-edge underline-offset-2"
                  >
                    {cell.text}
                  </Link>
                ) : (
                  <span className="font-medium">{cell?.text}</span>
                )}
                {cell?.detail && <span className="block text-xs">{cell.detail}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
