"use client";

import type { ReactNode } from "react";
import { columnWidth, textHeight } from "@/lib/core/shared/charts/text";
import { formatPercent } from "@/lib/core/shared/format";
import type { Count } from "@/lib/core/shared/statistics/estimate";
import { ChartSvg, Label, useCanvas } from "./canvas";
import { fillItem, layOutLegend } from "./legend";
import { ACCENT, type Fill, INK, MUTED } from "./theme";

interface PairGridProps {
  /** The columns are the same, in the same order. Neighbours in one `group` are framed together. */
  rows: { name: string; group: string | null }[];
  cells: Count[][];
}

const TOP = 16;
const LARGEST_CELL = 26;

/** A share for every two of some things, as a shaded square. The shades span the shares that occur. */
export function PairGrid({ rows, cells }: PairGridProps): ReactNode {
  const { width, forExport } = useCanvas();
  const shares = cells.flat().flatMap(({ k, n }) => (n > 0 ? k / n : []));
  // At least this wide a span, so that small differences do not look like a pattern.
  const low = Math.min(...shares, Math.max(...shares) - 0.4);
  const [from, to] = low < 0 ? [0, 0.4] : [low, Math.max(...shares)];
  const fillOf = (share: number): Fill => ({
    fill: ACCENT,
    fillOpacity: Number((0.06 + (0.9 * (share - from)) / (to - from)).toFixed(2)),
  });
  const names = rows.map(({ name }) => name);
  const nameWidth = columnWidth(names, width * 0.4);
  const left = nameWidth + 6;
  const size = Math.min(LARGEST_CELL, Math.floor(((width - left - 1) / rows.length) * 10) / 10);
  const every = Math.ceil((Math.max(...names.map((name) => textHeight(name, nameWidth))) - 1.5) / size);
  const bottom = TOP + rows.length * size;
  const legend = layOutLegend(
    [from, (from + to) / 2, to].map((share) => fillItem(formatPercent(share, 0), fillOf(share))),
    width - left,
  );
  const groups = [...new Set(rows.flatMap(({ group }) => group ?? []))].map((name) => ({
    name,
    start: rows.findIndex(({ group }) => group === name) * size,
    side: rows.filter(({ group }) => group === name).length * size,
  }));

  return (
    <ChartSvg height={bottom + 6 + legend.height}>
      {rows.map(({ name }, row) => (
        <g key={row}>
          {row % every === 0 && (
            <Label
              text={name}
              x={left - 6}
              y={TOP + (row + 0.5) * size}
              width={nameWidth}
              anchor="end"
              fill={MUTED}
            />
          )}
          {cells[row]?.map(
            ({ k, n }, column) =>
              n > 0 && (
                <rect
                  key={column}
                  x={(left + column * size).toFixed(1)}
                  y={(TOP + row * size).toFixed(1)}
                  width={(size - 0.6).toFixed(1)}
                  height={(size - 0.6).toFixed(1)}
                  {...fillOf(k / n)}
                >
                  {!forExport && (
                    <title>{`${name} and ${rows[column]?.name}: ${formatPercent(k / n, 0)} (${k}/${n})`}</title>
                  )}
                </rect>
              ),
          )}
        </g>
      ))}
      {groups.map(({ name, start, side }, index) => (
        <g key={name}>
          <rect x={left + start} y={TOP + start} width={side} height={side} fill="none" stroke={INK} />
          <text
            x={left + start + (index > 0 ? side : 0)}
            y={TOP - 5}
            textAnchor={index > 0 ? "end" : "start"}
            fontWeight="bold"
          >
            {name}
          </text>
        </g>
      ))}
      <g transform={`translate(${left} ${bottom + 6})`}>{legend.element}</g>
    </ChartSvg>
  );
}
