import type { ReactNode } from "react";
import { BOLD, columnWidth, textHeight, widestText, widestWord } from "@/lib/core/shared/charts/text";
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

interface RowSpace {
  width: number;
  top: number;
  marksHeight: number;
  /** The marks cannot be read in less. */
  leastPlotWidth: number;
  forExport: boolean;
}

const NAME_GAP = 8;

/** Rows of marks with their names beside or above them: on paper whichever is shorter, and on a phone above. */
export function layOutRows<Row extends ChartRow>(rows: readonly Row[], space: RowSpace): RowLayout<Row> {
  const { width, leastPlotWidth, forExport } = space;
  const names = rows.map((row) => row.name);
  const most = Math.max(width * 0.2, width - leastPlotWidth - NAME_GAP);
  const wanted = Math.min(most, width * (forExport ? 0.6 : 0.36));
  const beside = placeRows(rows, space, columnWidth(names, wanted, most));
  if (width >= NARROW) return beside;
  const above = placeRows(rows, space, null);
  if (!forExport) return widestText(names) > width * 0.33 ? above : beside;
  return widestWord(names) > most || above.bottom < beside.bottom ? above : beside;
}

/** Without a `nameWidth`, the names go above the marks. */
function placeRows<Row extends ChartRow>(
  rows: readonly Row[],
  { width, top, marksHeight, forExport }: RowSpace,
  nameWidth: number | null,
): RowLayout<Row> {
  const above = nameWidth === null;
  const labelWidth = nameWidth ?? width;
  const padding = forExport ? 3 : 8;
  let y = top;

  const placed = rows.map((row) => {
    const headingHeight = row.heading ? textHeight(row.heading, width / BOLD) + padding + 4 : 0;
    const headingY = y + headingHeight / 2 + 2;
    y += headingHeight;
    const labelHeight = textHeight(row.name, labelWidth);
    const height = (above ? marksHeight : Math.max(marksHeight, labelHeight)) + padding;
    const labelY = above ? y + 2 + labelHeight / 2 : y + height / 2;
    if (above) y += labelHeight + 1;
    y += height;
    const name = <Label text={row.name} x={0} y={labelY} width={labelWidth} fill={INK} />;
    const label = (
      <g key={row.id}>
        {row.heading && <Label text={row.heading} x={0} y={headingY} width={width} bold />}
        {row.href ? (
          <Mark tip={row.name} href={row.href}>
            {name}
          </Mark>
        ) : (
          name
        )}
      </g>
    );
    return { row, top: y - height, height, label };
  });

  return {
    left: above ? 0 : labelWidth + NAME_GAP,
    bottom: y,
    rows: placed,
    labels: placed.map(({ label }) => label),
  };
}
