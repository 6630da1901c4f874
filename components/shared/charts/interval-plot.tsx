"use client";

import type { ReactNode } from "react";
import type { Shape } from "@/lib/core/shared/charts/family-styles";
import { linearScale, ticksAround } from "@/lib/core/shared/charts/geometry";
import { BOLD, textHeight, widestText } from "@/lib/core/shared/charts/text";
import { formatDecimal, formatPercent } from "@/lib/core/shared/format";
import { shownInterval } from "@/lib/core/shared/statistics/shown-interval";
import { CENTERED, ChartSvg, Label, Mark, useCanvas } from "./canvas";
import {
  countsOf,
  describeEstimate,
  type Estimate,
  formatChange,
  intervalOf,
  type LinkedEstimate,
} from "./estimate";
import { layOutLegend } from "./legend";
import { Marker } from "./marker";
import { type ChartRow, layOutRows } from "./row-layout";
import { HUES, type Hue, LINE, MUTED, NARROW } from "./theme";

export interface Panel {
  title: string;
  hue: Hue;
  /** The values are differences between rates, drawn around zero and printed in points. */
  change?: boolean;
  /** The values are coefficients that end at 1, printed as decimals. */
  coefficient?: boolean;
}

export interface IntervalRow extends ChartRow {
  /** For each panel, a value for each series. */
  values: LinkedEstimate[][];
}

interface IntervalPlotProps {
  panels: Panel[];
  rows: IntervalRow[];
  /** The names of the values that share a row, where there are several. */
  series?: string[];
  /** Prints "12/40" beside each mark, in place of the rate. */
  printCounts?: boolean;
}

const LEAST_PANEL_WIDTH = 112;
const RATE_TICKS = { many: [0, 0.25, 0.5, 0.75, 1], few: [0, 0.5, 1] };

/** The first of several series is what the others are compared with, so it is hollow. */
function seriesStyle(index: number, count: number): { shape: Shape; hollow: boolean } {
  const shapes: Shape[] = ["circle", "diamond", "square", "triangle"];
  return { shape: shapes[index % shapes.length] as Shape, hollow: count > 1 && index === 0 };
}

function formatOf({ change, coefficient }: Panel): (value: number | null, digits?: number) => string {
  if (coefficient) return (value) => formatDecimal(value);
  return change ? formatChange : formatPercent;
}

function shownIn({ coefficient }: Panel, estimate: Estimate): Estimate {
  return coefficient ? { rate: estimate.rate, ...shownInterval(estimate.rate, estimate) } : estimate;
}

function ticksFor(panel: Panel, values: LinkedEstimate[], width: number): number[] {
  if (!panel.change && !panel.coefficient) return width >= 190 ? RATE_TICKS.many : RATE_TICKS.few;
  const ends = values.flatMap(({ estimate }) => [estimate.rate ?? 0, ...(intervalOf(estimate) ?? [])]);
  // With a handful of items, a coefficient's interval can reach far below the −1 that it can be.
  const shown = panel.coefficient ? [1, ...ends.map((end) => Math.max(-1, end))] : ends;
  return ticksAround(shown, Math.max(2, Math.floor(width / 36)));
}

/** Estimates with their intervals, a row for each subject and a panel for each measure. */
export function IntervalPlot({ panels, rows, series = [""], printCounts }: IntervalPlotProps): ReactNode {
  const { width, forExport } = useCanvas();
  const [seriesHeight, panelGap] = [forExport ? 11 : 13, width < NARROW ? 12 : 20];
  const legend = layOutLegend(
    series.flatMap((label, index) =>
      label ? [{ label, swatch: <Marker {...seriesStyle(index, series.length)} color={MUTED} /> }] : [],
    ),
    width,
  );
  const space = {
    width,
    forExport,
    marksHeight: series.length * seriesHeight + 1,
    leastPlotWidth: Math.max(170, panels.length * (LEAST_PANEL_WIDTH + panelGap) - panelGap),
  };
  const panelWidth =
    (width - layOutRows(rows, { ...space, top: 0 }).left + panelGap) / panels.length - panelGap;
  const titleHeight = Math.max(...panels.map(({ title }) => textHeight(title, panelWidth / BOLD)));
  const layout = layOutRows(rows, { ...space, top: titleHeight + 6 });
  const axisBottom = layout.bottom + 20;

  function drawPanel(panel: Panel, column: number): ReactNode {
    const left = layout.left + column * (panelWidth + panelGap);
    const values = rows.flatMap((row) => row.values[column] ?? []);
    const format = formatOf(panel);
    const printed = (estimate: Estimate): string =>
      (printCounts && countsOf(estimate)) || format(estimate.rate);
    const valueWidth = widestText(["100%", ...values.map(({ estimate }) => printed(estimate))]);
    const [start, end] = [left + 9, left + panelWidth - valueWidth - 9];
    const ticks = ticksFor(panel, values, end - start);
    const xOf = linearScale([ticks[0] ?? 0, ticks.at(-1) ?? 1], [start, end]);
    const color = HUES[panel.hue];
    const gridline = (tick: number): string =>
      layout.rows.map(({ top, height }) => `M${xOf(tick)} ${top}v${height}`).join("");

    return (
      <g key={panel.title}>
        <Label text={panel.title} x={left} y={titleHeight / 2 + 2} width={panelWidth} fill={color} bold />
        {ticks.map((tick) => (
          <g key={tick}>
            <path
              d={gridline(tick)}
              stroke={(panel.change || panel.coefficient) && tick === 0 ? MUTED : LINE}
              fill="none"
            />
            <text x={xOf(tick)} y={layout.bottom + 13} textAnchor="middle" fill={MUTED}>
              {format(tick, 0)}
            </text>
          </g>
        ))}
        {layout.rows.flatMap(({ row, top, height }) =>
          (row.values[column] ?? []).map(({ estimate: given, href }, index) => {
            const estimate = shownIn(panel, given);
            const y = top + height / 2 + (index - (series.length - 1) / 2) * seriesHeight;
            const style = seriesStyle(index, series.length);
            const interval = intervalOf(estimate);
            const subject = [row.name, series[index]].filter(Boolean).join(", ");
            return (
              <Mark
                key={`${row.id} ${series[index]}`}
                tip={`${subject}\n${panel.title} ${describeEstimate(estimate, format)}`}
                href={href}
              >
                <rect x={left} y={y - 6.5} width={panelWidth} height={13} fill="none" pointerEvents="all" />
                <path d={`M${start} ${y}H${end}`} stroke={LINE} strokeDasharray="1 3" />
                {interval && (
                  <path
                    d={`M${Math.max(start, xOf(interval[0]))} ${y}H${xOf(interval[1])}`}
                    stroke={color}
                    strokeWidth={1.4}
                  />
                )}
                {estimate.rate !== null && (
                  <Marker
                    {...style}
                    color={color}
                    x={xOf(estimate.rate)}
                    y={y}
                    radius={style.hollow ? 3.3 : 4}
                  />
                )}
                <text
                  x={left + panelWidth}
                  y={y}
                  dy={CENTERED}
                  textAnchor="end"
                  fill={style.hollow ? MUTED : undefined}
                >
                  {printed(estimate)}
                </text>
              </Mark>
            );
          }),
        )}
      </g>
    );
  }

  return (
    <ChartSvg height={axisBottom + legend.height}>
      {layout.labels}
      {panels.map(drawPanel)}
      <g transform={`translate(0 ${axisBottom})`}>{legend.element}</g>
    </ChartSvg>
  );
}
