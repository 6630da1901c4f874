"use client";

import type { ReactNode } from "react";
import { familyStyles } from "@/lib/core/shared/charts/family-styles";
import { BOLD, columnWidth, LINE_HEIGHT, textHeight } from "@/lib/core/shared/charts/text";
import { CENTERED, ChartSvg, Label, Mark, useCanvas } from "./canvas";
import { familyItems, layOutLegend } from "./legend";
import { Marker } from "./marker";
import { MUTED, NARROW } from "./theme";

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

const WIDE_ENOUGH_FOR_VALUES = 520;
const RANK_WIDTH = 28;
/** In a narrow chart, names that would take more lines than this stand on the left only. */
const MOST_LINES = 44;

/** Two rankings of the same entries, joined by lines that cross where the rankings disagree. */
export function SlopeChart({
  titles,
  entries,
}: {
  titles: [string, string];
  entries: SlopeEntry[];
}): ReactNode {
  const { width, forExport } = useCanvas();
  const families = entries.map((entry) => entry.family);
  const styleOf = familyStyles(families);
  const legend = layOutLegend(familyItems(families), width);

  const valueWidth = width < WIDE_ENOUGH_FOR_VALUES ? 0 : 46;
  const names = entries.map((entry) => entry.name);
  const tallestAt = (room: number): number => Math.max(0, ...names.map((name) => textHeight(name, room)));
  const halfWidth = columnWidth(
    names,
    width * 0.4 - RANK_WIDTH - valueWidth,
    width * 0.45 - RANK_WIDTH - valueWidth,
  );
  const namedOnce = width < NARROW && (names.length * tallestAt(halfWidth)) / LINE_HEIGHT > MOST_LINES;
  const nameWidth = namedOnce ? columnWidth(names, width * 0.58, width * 0.65) : halfWidth;
  const rowHeight = Math.max(forExport ? 0 : 22, tallestAt(nameWidth) * 1.2);
  const inset = Math.max(nameWidth + valueWidth + RANK_WIDTH, width * 0.3);
  const titleWidth = namedOnce ? width - inset - 10 : inset + 5;
  const top = Math.max(...titles.map((title) => textHeight(title, titleWidth / BOLD))) + 8;
  const sides = ([0, 1] as const).map((side) => {
    const order = entries.toSorted(
      (a, b) =>
        a.ends[side].rank - b.ends[side].rank || a.ends[side ? 0 : 1].rank - b.ends[side ? 0 : 1].rank,
    );
    return {
      x: side ? width - (namedOnce ? RANK_WIDTH : inset) : inset,
      outward: side ? 1 : -1,
      anchor: side ? ("start" as const) : ("end" as const),
      yOf: (entry: SlopeEntry): number => top + (order.indexOf(entry) + 0.5) * rowHeight,
    };
  });
  const bottom = top + entries.length * rowHeight + 6;

  return (
    <ChartSvg height={bottom + legend.height}>
      {sides.map(({ x, outward, anchor }, side) => (
        <Label
          key={anchor}
          text={titles[side] ?? ""}
          x={namedOnce && side ? width : x - outward * 5}
          y={top / 2 - 2}
          width={titleWidth}
          anchor={namedOnce ? "end" : anchor}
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
                  {!(namedOnce && side) && (
                    <Label
                      text={entry.name}
                      x={x + outward * (RANK_WIDTH + valueWidth)}
                      y={y}
                      width={nameWidth}
                      anchor={anchor}
                    />
                  )}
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
