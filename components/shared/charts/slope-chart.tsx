"use client";

import type { ReactNode } from "react";
import { familyStyles } from "@/lib/core/shared/charts/family-styles";
import { widestText } from "@/lib/core/shared/charts/text";
import { CENTERED, ChartSvg, Label, Mark, useCanvas } from "./canvas";
import { familyItems, layOutLegend } from "./legend";
import { Marker } from "./marker";
import { MUTED } from "./theme";

export interface SlopeEnd {
  /** Tied entries share one. */
  rank: number;
  /** The value behind the rank, as printed. */
  value: string;
  href?: string | undefined;
}

export interface SlopeEntry {
  id: string;
  name: string;
  family: string;
  ends: [SlopeEnd, SlopeEnd];
}

const TOP = 24;
const WIDE_ENOUGH_FOR_VALUES = 520;
const RANK_WIDTH = 30;

/** Two rankings of the same entries, joined by lines that cross where the rankings disagree. */
export function SlopeChart({
  titles,
  entries,
}: {
  titles: [string, string];
  entries: SlopeEntry[];
}): ReactNode {
  const { width } = useCanvas();
  const families = entries.map((entry) => entry.family);
  const styleOf = familyStyles(families);
  const legend = layOutLegend(familyItems(families), width);

  const valueWidth = width < WIDE_ENOUGH_FOR_VALUES ? 0 : 46;
  const widest = widestText(entries.map((entry) => entry.name));
  const nameWidth = Math.min(widest, width * 0.4 - RANK_WIDTH - valueWidth);
  const maxLines = widest > nameWidth && nameWidth < 200 ? 2 : 1;
  const rowHeight = maxLines === 2 ? 29 : 22;
  const inset = Math.max(nameWidth + valueWidth + RANK_WIDTH, width * 0.3);
  const sides = ([0, 1] as const).map((side) => {
    const order = entries.toSorted(
      (a, b) =>
        a.ends[side].rank - b.ends[side].rank || a.ends[side ? 0 : 1].rank - b.ends[side ? 0 : 1].rank,
    );
    return {
      x: side ? width - inset : inset,
      outward: side ? 1 : -1,
      anchor: side ? ("start" as const) : ("end" as const),
      yOf: (entry: SlopeEntry): number => TOP + (order.indexOf(entry) + 0.5) * rowHeight,
    };
  });
  const bottom = TOP + entries.length * rowHeight + 6;

  return (
    <ChartSvg height={bottom + legend.height}>
      {sides.map(({ x, outward, anchor }, side) => (
        <Label
          key={anchor}
          text={titles[side] ?? ""}
          x={x - outward * 5}
          y={8}
          width={inset + 5}
          maxLines={1}
          anchor={anchor}
          bold
        />
      ))}
      {entries.map((entry) => {
        const style = styleOf(entry.family);
        const tip = [
          entry.name,
          ...entry.ends.map((end, side) => `${titles[side]}: ${end.rank} (${end.value})`),
        ];
        return (
          <g key={entry.id} className="group">
            <polyline
              points={sides.map(({ x, yOf }) => `${x.toFixed(1)},${yOf(entry)}`).join(" ")}
              stroke={style.color}
              strokeWidth={1.4}
              strokeOpacity={0.75}
              className="group-focus-within:stroke-[3.5] group-hover:stroke-[3.5]"
            />
            {sides.map(({ x, outward, anchor, yOf }, side) => {
              const [end, y] = [entry.ends[side] as SlopeEnd, yOf(entry)];
              return (
                <Mark key={anchor} tip={tip.join("\n")} href={end.href}>
                  <Marker {...style} x={x} y={y} radius={4.5} />
                  <text x={x + outward * 17} y={y} dy={CENTERED} textAnchor="middle" fontWeight="bold">
                    {end.rank}
                  </text>
                  {valueWidth > 0 && (
                    <text
                      x={x + (side ? RANK_WIDTH + valueWidth - 9 : -RANK_WIDTH)}
                      y={y}
                      dy={CENTERED}
                      textAnchor="end"
                      fill={MUTED}
                    >
                      {end.value}
                    </text>
                  )}
                  <Label
                    text={entry.name}
                    x={x + outward * (RANK_WIDTH + valueWidth)}
                    y={y}
                    width={nameWidth}
                    maxLines={maxLines}
                    anchor={anchor}
                  />
                </Mark>
              );
            })}
          </g>
        );
      })}
      <g transform={`translate(0 ${bottom})`}>{legend.element}</g>
    </ChartSvg>
  );
}
