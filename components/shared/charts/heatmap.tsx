"use client";

import type { ReactNode, SVGProps } from "react";
import { LINE_HEIGHT, textWidth, widestText, wrap } from "@/lib/core/shared/charts/text";
import { useRowsDrawn } from "../ui/use-rows-drawn";
import { CENTERED, ChartSvg, Label, Mark, useCanvas } from "./canvas";
import { HUES, type Hue, INK, LINE, MUTED, UNDER_TEXT } from "./theme";

export interface HeatCell {
  /** From 0 to 1, or null for a cell without a value. */
  strength: number | null;
  text: string;
  /** Set smaller beside the text, or below it where the cell is narrow. */
  detail?: string | null;
  hue?: Hue;
  tip: string;
  href?: string | undefined;
}

export interface HeatmapProps {
  columns: { name: string; shortName?: string }[];
  rows: { id: string; name: string; href?: string | undefined; cells: HeatCell[] }[];
  /** Sets the last column apart from the others, which it sums up. */
  lastIsTotal?: boolean;
}

const DETAIL_SIZE = 9.5;
const GAP = 2;

/** The darkest shade still leaves ink a contrast of 4.5 to 1. */
function shade({ strength, hue = "leak" }: HeatCell): SVGProps<SVGRectElement> {
  if (strength === null) return { fill: "none", stroke: LINE };
  const fillOpacity = (0.04 + 0.67 * strength).toFixed(3);
  return { fill: HUES[hue], fillOpacity, color: HUES[hue], className: UNDER_TEXT };
}

interface CellProps {
  cell: HeatCell;
  width: number;
  height: number;
  stacked: boolean;
}

function Cell({ cell, width, height, stacked }: CellProps): ReactNode {
  const detail = cell.detail && textWidth(cell.detail, DETAIL_SIZE) <= width ? cell.detail : null;
  const [x, y] = [width / 2, height / 2];
  const beside = detail && !stacked;
  return (
    <Mark tip={cell.tip} href={cell.href}>
      <rect width={width} height={height} rx={2} {...shade(cell)} />
      <g fill={cell.strength === null ? MUTED : INK}>
        <text
          x={x}
          y={detail && stacked ? y - 5.5 : y}
          dy={CENTERED}
          textAnchor={beside ? "end" : "middle"}
          fontWeight="bold"
        >
          {cell.text}
        </text>
        {detail && (
          <text
            x={beside ? x + 6 : x}
            y={stacked ? y + 6.5 : y}
            dy={CENTERED}
            textAnchor={beside ? "start" : "middle"}
            fontSize={DETAIL_SIZE}
          >
            {detail}
          </text>
        )}
      </g>
    </Mark>
  );
}

/** A grid of shaded cells that also print their values. */
export function Heatmap({ columns, rows, lastIsTotal }: HeatmapProps): ReactNode {
  const { width, forExport } = useCanvas();
  const drawn = useRowsDrawn(rows.length);
  const totalGap = lastIsTotal ? 6 : 0;
  const labelWidth = Math.min(
    widestText(rows.map((row) => row.name)),
    width * 0.36,
    width - columns.length * 38,
  );
  const left = labelWidth + 8;
  const step = (width - left - totalGap + GAP) / columns.length;
  const xOf = (column: number): number =>
    left + column * step + (column === columns.length - 1 ? totalGap : 0);

  const details = rows.flatMap((row) => row.cells.flatMap((cell) => cell.detail ?? []));
  const stacked = details.length > 0 && step / 2 < Math.max(40, widestText(details) + 4);
  const wrapsNames = rows.some((row) => textWidth(row.name) > labelWidth);
  const rowHeight = stacked || wrapsNames ? 31 : 25;

  const fitsWhole = columns.every(({ name }) => widestText(name.split(" ")) <= step - 4);
  const headings = columns.map(({ name, shortName }) => (fitsWhole ? name : (shortName ?? name)));
  const top = Math.max(...headings.map((heading) => wrap(heading, step - 4, 2).length)) * LINE_HEIGHT + 6;

  return (
    <ChartSvg height={top + rows.length * rowHeight}>
      {columns.map(({ name }, column) => (
        <Label
          key={name}
          text={headings[column] ?? name}
          x={xOf(column) + (step - GAP) / 2}
          y={top / 2 - 2}
          width={step - 4}
          anchor="middle"
          fill={MUTED}
        />
      ))}
      {(forExport ? rows : rows.slice(0, drawn)).map((row, index) => (
        <g key={row.id} transform={`translate(0 ${top + index * rowHeight})`}>
          <Mark tip={row.name} href={row.href}>
            <Label text={row.name} x={0} y={(rowHeight - GAP) / 2} width={labelWidth} />
          </Mark>
          {row.cells.map((cell, column) => (
            <g key={columns[column]?.name} transform={`translate(${xOf(column).toFixed(2)} 0)`}>
              <Cell cell={cell} width={step - GAP} height={rowHeight - GAP} stacked={stacked} />
            </g>
          ))}
        </g>
      ))}
    </ChartSvg>
  );
}
