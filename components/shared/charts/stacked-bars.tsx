"use client";

import type { ReactNode } from "react";
import { linearScale } from "@/lib/core/shared/charts/geometry";
import { textWidth } from "@/lib/core/shared/charts/text";
import { formatCount, formatPercent } from "@/lib/core/shared/format";
import { CENTERED, ChartSvg, Mark, useCanvas } from "./canvas";
import { describeEstimate } from "./estimate";
import { fillItem, layOutLegend } from "./legend";
import { type ChartRow, layOutRows } from "./row-layout";
import { type Fill, INK, MUTED, SURFACE, shadeOf, TONES, type Tone } from "./theme";

export interface BarRow extends ChartRow {
  /** One for each part. Together they make the whole bar. */
  counts: { count: number; href?: string | undefined }[];
}

interface StackedBarsProps {
  /** Parts without a tone get darker in their order. */
  parts: { name: string; tone?: Tone | undefined }[];
  rows: BarRow[];
  /** What to print on each part. */
  print: "share" | "count";
}

/** Bars that each split a whole into its parts. */
export function StackedBars({ parts, rows, print }: StackedBarsProps): ReactNode {
  const { width, forExport } = useCanvas();
  const barHeight = forExport ? 13 : 17;
  const fills = parts.map(({ tone }, index) => (tone ? TONES[tone] : shadeOf(index, parts.length)));
  const legend = layOutLegend(
    parts.map(({ name }, index) => fillItem(name, fills[index] as Fill)),
    width,
  );
  const layout = layOutRows(rows, {
    width,
    forExport,
    top: legend.height + 6,
    marksHeight: forExport ? 12 : 14,
    leastPlotWidth: 150,
  });
  const xOf = linearScale([0, 1], [layout.left, width]);

  function drawBar({ row, top, height }: (typeof layout.rows)[number]): ReactNode {
    const total = row.counts.reduce((sum, { count }) => sum + count, 0);
    const middle = top + height / 2;
    let before = 0;
    return parts.map(({ name, tone }, index) => {
      const { count = 0, href } = row.counts[index] ?? {};
      if (count === 0) return null;
      const [start, end] = [xOf(before / total), xOf((before + count) / total)];
      before += count;
      const text = print === "share" ? formatPercent(count / total, 0) : formatCount(count);
      const share = describeEstimate({ rate: count / total, k: count, n: total });
      return (
        <Mark key={`${row.id} ${name}`} tip={`${row.name}\n${name} ${share}`} href={href}>
          <rect
            x={start}
            y={middle - barHeight / 2}
            width={Math.max(0.5, end - start - 1).toFixed(2)}
            height={barHeight}
            {...fills[index]}
          />
          {textWidth(text) + 4 <= end - start && (
            <text
              x={(start + end - 1) / 2}
              y={middle}
              dy={CENTERED}
              textAnchor="middle"
              fill={tone === "leak" ? SURFACE : INK}
            >
              {text}
            </text>
          )}
        </Mark>
      );
    });
  }

  return (
    <ChartSvg height={layout.bottom + 18}>
      {legend.element}
      {layout.labels}
      {layout.rows.flatMap(drawBar)}
      {(["start", "middle", "end"] as const).map((anchor, half) => (
        <text key={anchor} x={xOf(half / 2)} y={layout.bottom + 13} textAnchor={anchor} fill={MUTED}>
          {formatPercent(half / 2, 0)}
        </text>
      ))}
    </ChartSvg>
  );
}
