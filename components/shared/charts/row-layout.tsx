import type { ReactNode } from "react";
import { LINE_HEIGHT, textWidth, widestText, wrap } from "@/lib/core/shared/charts/text";
import { Label, Mark } from "./canvas";
import { INK, NARROW } from "./theme";

export interface ChartRow {
  id: string;
  name: string;
  href?: string | undefined;
  /** Starts a group of rows under this heading. */
  heading?: string | undefined;
}

export interface RowLayout<Row> {
  /** Where the plot starts, to the right of the names. */
  left: number;
  bottom: number;
  /** Each row with the band that its marks are drawn in. */
  rows: { row: Row; top: number; height: number }[];
  labels: ReactNode;
}

const HEADING_HEIGHT = 24;

/** Rows of marks with their names: beside them where there is room, and above them where there is not. */
export function layOutRows<Row extends ChartRow>(
  rows: readonly Row[],
  { width, top, marksHeight }: { width: number; top: number; marksHeight: number },
): RowLayout<Row> {
  const widest = widestText(rows.map((row) => row.name));
  const above = width < NARROW && widest > width * 0.33;
  const labelWidth = above ? width : Math.min(widest, width * 0.36);
  let y = top;

  const placed = rows.map((row) => {
    const headingY = y + HEADING_HEIGHT / 2 + 2;
    if (row.heading) y += HEADING_HEIGHT;
    const labelHeight = wrap(row.name, labelWidth, 2).length * LINE_HEIGHT;
    const height = above ? marksHeight : Math.max(marksHeight, labelHeight + 4);
    const labelY = above ? y + 3 + labelHeight / 2 : y + height / 2;
    if (above) y += labelHeight + 2;
    y += height;
    const label = (
      <g key={row.id}>
        {row.heading && <Label text={row.heading} x={0} y={headingY} width={width} maxLines={1} bold />}
        <NameMark row={row} cut={textWidth(row.name) > labelWidth}>
          <Label text={row.name} x={0} y={labelY} width={labelWidth} fill={INK} />
        </NameMark>
      </g>
    );
    return { row, top: y - height, height, label };
  });

  return {
    left: above ? 0 : labelWidth + 12,
    bottom: y,
    rows: placed,
    labels: placed.map(({ label }) => label),
  };
}

function NameMark({ row, cut, children }: { row: ChartRow; cut: boolean; children: ReactNode }): ReactNode {
  if (!row.href && !cut) return children;
  return (
    <Mark tip={row.name} href={row.href}>
      {children}
    </Mark>
  );
}
