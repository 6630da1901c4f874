"use client";

import type { ReactNode } from "react";
import { familyStyles } from "@/lib/core/shared/charts/family-styles";
import { linearScale } from "@/lib/core/shared/charts/geometry";
import { columnWidth, textHeight, textWidth } from "@/lib/core/shared/charts/text";
import { ChartSvg, Label, Mark, useCanvas } from "./canvas";
import { Marker } from "./marker";
import { MUTED, NARROW, TONES } from "./theme";

export interface RankLine {
  id: string;
  name: string;
  family: string;
  /** One for each step. `value` is what the rank rests on, in words. */
  points: { rank: number; value: string }[];
}

interface RankLinesProps {
  steps: string[];
  /** What the steps are. */
  axis: string;
  /** The position of the step to mark. */
  chosen: number;
  lines: RankLine[];
}

/** A ranking over several steps. Those that tie keep their order from the step before, and are joined by a bar. */
export function RankLines({ steps, axis, chosen, lines }: RankLinesProps): ReactNode {
  const { width, forExport } = useCanvas();
  const styleOf = familyStyles(lines.map(({ family }) => family));
  const rankOf = (line: RankLine, step: number): number => line.points[step]?.rank ?? 0;
  const orders: RankLine[][] = [];
  for (const step of steps.keys())
    orders.push((orders.at(-1) ?? lines).toSorted((a, b) => rankOf(a, step) - rankOf(b, step)));

  const last = steps.length - 1;
  const nameAt = (line: RankLine, step: number): string => `${rankOf(line, step)}. ${line.name}`;
  const named = width < NARROW ? [0] : [0, last];
  const names = lines.flatMap((line) => named.map((step) => nameAt(line, step)));
  const nameWidth = columnWidth(names, width * (width >= NARROW ? 0.3 : forExport ? 0.55 : 0.38));
  const rowHeight = Math.max(forExport ? 15 : 26, ...names.map((name) => textHeight(name, nameWidth) + 2));
  const axisHeight = textHeight(axis, width);
  const xOf = linearScale([0, last], [nameWidth + 14, width - 14 - (named.length > 1 ? nameWidth : 0)]);
  const yOf = (line: RankLine, step: number): number =>
    rowHeight / 2 + (orders[step]?.indexOf(line) ?? 0) * rowHeight;
  const bottom = lines.length * rowHeight;
  const every = Math.ceil((textWidth("100%") + 6) / (xOf(1) - xOf(0)));
  const ties = orders.flatMap((order, step) =>
    order.flatMap((line, index) => {
      const above = order[index - 1];
      return above && rankOf(above, step) === rankOf(line, step)
        ? `M${xOf(step)} ${yOf(above, step)}v${rowHeight}`
        : [];
    }),
  );

  return (
    <ChartSvg height={bottom + 26 + axisHeight}>
      <rect x={xOf(chosen) - 8} y={0} width={16} height={bottom} rx={3} {...TONES.faint} />
      <path d={ties.join("")} stroke={MUTED} strokeWidth={3} strokeOpacity={0.45} />
      {lines.map((line) => {
        const style = styleOf(line.family);
        const points = steps.map((_, step) => `${xOf(step)},${yOf(line, step)}`).join(" ");
        return (
          <g key={line.id}>
            <polyline points={points} fill="none" stroke={style.color} strokeWidth={1.4} />
            {steps.map((name, step) => (
              <Mark
                key={name}
                tip={`${line.name}, at ${name}\nRank ${rankOf(line, step)}: ${line.points[step]?.value}`}
              >
                <Marker {...style} x={xOf(step)} y={yOf(line, step)} />
              </Mark>
            ))}
            {named.map((step) => (
              <Label
                key={step}
                text={nameAt(line, step)}
                x={step === 0 ? 0 : xOf(last) + 14}
                y={yOf(line, step)}
                width={nameWidth}
              />
            ))}
          </g>
        );
      })}
      {steps.map(
        (name, step) =>
          step % every === 0 && (
            <text key={name} x={xOf(step)} y={bottom + 13} textAnchor="middle" fill={MUTED}>
              {name}
            </text>
          ),
      )}
      <Label
        text={axis}
        x={width / 2}
        y={bottom + 23 + axisHeight / 2}
        width={width}
        anchor="middle"
        fill={MUTED}
      />
    </ChartSvg>
  );
}
