"use client";

import type { ReactNode, SVGProps } from "react";
import { columnWidth, textHeight, textWidth, widestText, widestWord } from "@/lib/core/shared/charts/text";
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
const LEAST_STEP = 38;
/** The longest line of a heading that is set upright. */
const UPRIGHT_LENGTH = 110;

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
          y={detail && stacked ? y - 5 : y}
          dy={CENTERED}
          textAnchor={beside ? "end" : "middle"}
          fontWeight="bold"
        >
          {cell.text}
        </text>
        {detail && (
          <text
            x={beside ? x + 6 : x}
            y={stacked ? y + 5.5 : y}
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
  const most = Math.max(width * 0.25, width - columns.length * LEAST_STEP - totalGap - 8);
  const labelWidth = columnWidth(
    rows.map((row) => row.name),
    Math.min(most, width * (forExport ? 0.6 : 0.36)),
    most,
  );
  const left = labelWidth + 8;
  const step = (width - left - totalGap + GAP) / columns.length;
  const xOf = (column: number): number =>
    left + column * step + (column === columns.length - 1 ? totalGap : 0);

  const details = rows.flatMap((row) => row.cells.flatMap((cell) => cell.detail ?? []));
  const stacked = details.length > 0 && step / 2 < Math.max(40, widestText(details) + 4);
  const cellHeight = (stacked ? 24 : 15) + (forExport ? 0 : stacked ? 7 : 10);
  const heights = rows.map(({ name }) =>
    Math.max(cellHeight, textHeight(name, labelWidth) + (forExport ? 2 : 6)),
  );

  const fits = (names: string[]): boolean => widestWord(names) <= step - 4;
  const fullNames = columns.map(({ name }) => name);
  const headings = fits(fullNames) ? fullNames : columns.map(({ name, shortName }) => shortName ?? name);
  const upright = !fits(headings);
  const headingWidth = upright ? columnWidth(headings, UPRIGHT_LENGTH, Infinity) : step - 4;
  const top =
    (upright ? headingWidth : Math.max(...headings.map((text) => textHeight(text, headingWidth)))) + 6;
  const tops = [top];
  for (const [index, height] of heights.entries()) tops.push((tops[index] ?? 0) + height);

  return (
    <ChartSvg height={tops.at(-1) ?? top}>
      {headings.map((text, column) => {
        const x = (xOf(column) + (step - GAP) / 2).toFixed(2);
        const place = upright ? `translate(${x} ${top - 4}) rotate(-90)` : `translate(${x} ${top / 2 - 2})`;
        return (
          <g key={fullNames[column]} transform={place}>
            <Label
              text={text}
              x={0}
              y={0}
              width={headingWidth}
              anchor={upright ? "start" : "middle"}
              fill={MUTED}
            />
          </g>
        );
      })}
      {(forExport ? rows : rows.slice(0, drawn)).map((row, index) => {
        const height = (heights[index] ?? cellHeight) - GAP;
        return (
          <g key={row.id} transform={`translate(0 ${tops[index]})`}>
            <Mark tip={row.name} href={row.href}>
              <Label text={row.name} x={0} y={height / 2} width={labelWidth} />
            </Mark>
            {row.cells.map((cell, column) => (
              <g key={columns[column]?.name} transform={`translate(${xOf(column).toFixed(2)} 0)`}>
                <Cell cell={cell} width={step - GAP} height={height} stacked={stacked} />
              </g>
            ))}
          </g>
        );
      })}
    </ChartSvg>
  );
}
