"use client";

import type { ReactNode } from "react";
import type { Box } from "@/lib/core/shared/charts/geometry";
import {
  HEADING_HEIGHT,
  layOutMatrix,
  type MatrixLayout,
  type Place,
} from "@/lib/core/shared/charts/matrix-layout";
import { columnWidth, textHeight, textWidth } from "@/lib/core/shared/charts/text";
import { runHref, runsHref } from "../links";
import { ChartSvg, Label, Mark, useCanvas } from "./canvas";
import { layOutLegend } from "./legend";
import { MatrixCursor } from "./matrix-cursor";
import { MUTED, SURFACE, TONES, type Tone } from "./theme";

export interface MatrixColumn {
  name: string;
  href: string;
  /** Neighbours in one group share a heading: the first of these that fits. */
  group: string[];
  /** The height of the bar above the column, from 0 to 1, and what it means. */
  summary: { share: number | null; text: string };
}

export interface MatrixRow {
  id: string;
  name: string;
  href: string;
  /** For each column, an index into `kinds`, with the run's id or what several samples came to; null without a run. */
  cells: ([kind: number, runIdOrSamples: number | string] | null)[];
}

/** A kind of cell: a fill, a small sign, or both. */
export interface CellKind {
  name: string;
  tone?: Tone;
  /** In place of the tone's own. */
  opacity?: number;
  sign?: "dash" | "cross" | "dot";
}

interface OutcomeMatrixProps {
  kinds: CellKind[];
  columns: MatrixColumn[];
  rows: MatrixRow[];
  summaryName: string;
  /** Goes into the link of every cell. */
  runQuery: Parameters<typeof runHref>[1];
}

const round = (value: number): number => Math.round(value * 100) / 100;

function fillPath({ x, y, width, height }: Box): string {
  const inner = round(width - Math.min(1, width / 7));
  return `M${round(x)} ${round(y)}h${inner}v${round(height - 1)}h${-inner}z`;
}

function signPath(sign: CellKind["sign"], { x, y, width, height }: Box): string {
  const arm = round(Math.min(2.5, width * 0.3));
  const middle = `M${round(x + width / 2 - 0.4)} ${y + height / 2 - 0.5}`;
  if (sign === "dash") return `${middle}m${-arm} 0h${2 * arm}`;
  if (sign === "dot") return `${middle}m0 -1v2`;
  return `${middle}m${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

/** All the cells of a kind are one path, which keeps the page and the downloads small. */
function Cells({ kind: { tone, opacity, sign }, boxes }: { kind: CellKind; boxes: Box[] }): ReactNode {
  return (
    <>
      {tone && (
        <path
          d={boxes.map(fillPath).join("")}
          {...TONES[tone]}
          fillOpacity={opacity ?? TONES[tone].fillOpacity}
        />
      )}
      {sign && <path d={boxes.map((box) => signPath(sign, box)).join("")} stroke={MUTED} fill="none" />}
    </>
  );
}

/** A heading above each group of columns, and a gap between it and the group before. */
function Groups({
  columns,
  rows,
  layout,
}: {
  columns: MatrixColumn[];
  rows: number;
  layout: MatrixLayout;
}): ReactNode {
  return layout.bands.flatMap(({ first, count, top }) => {
    const stretch = columns.slice(first, first + count);
    const starts = stretch.flatMap(({ group }, index) =>
      group[0] === stretch[index - 1]?.group[0] ? [] : [index],
    );
    return starts.map((start, index) => {
      const { x, width: cellWidth } = layout.boxOf({ row: -1, column: first + start });
      const gap = Math.min(2.5, round(cellWidth * 0.55));
      const width = ((starts[index + 1] ?? count) - start) * cellWidth - gap;
      const last = layout.boxOf({ row: rows - 1, column: first });
      const names = stretch[start]?.group ?? [];
      const text = names.find((name) => textWidth(name) <= width);
      return (
        <g key={first + start}>
          {text && <Label text={text} x={round(x)} y={top + 7} width={width} fill={MUTED} />}
          <path d={`M${round(x)} ${top + HEADING_HEIGHT - 3}h${round(width)}`} stroke={MUTED} />
          {start > 0 && (
            <path
              d={`M${round(x - gap / 5)} ${top + HEADING_HEIGHT}V${last.y + last.height}`}
              stroke={SURFACE}
              strokeWidth={gap}
            />
          )}
        </g>
      );
    });
  });
}

/** Every run of some agents on some scenarios, in small cells that open them. */
export function OutcomeMatrix({
  kinds,
  columns,
  rows,
  summaryName,
  runQuery,
}: OutcomeMatrixProps): ReactNode {
  const { width, forExport } = useCanvas();
  const names = [summaryName, ...rows.map((row) => row.name)];
  const nameWidth = columnWidth(names, Math.min(230, width * (forExport ? 0.55 : 0.36)));
  const rowHeight = Math.max(...names.map((name) => textHeight(name, nameWidth))) + (forExport ? 1 : 2);
  const size = { rows: rows.length, columns: columns.length };
  const layout = layOutMatrix({
    ...size,
    left: nameWidth + 8,
    top: 0,
    width,
    rowHeight,
    forPrint: forExport,
  });

  const boxesByKind = kinds.map((): Box[] => []);
  rows.forEach(({ cells }, row) => {
    cells.forEach((cell, column) => {
      if (cell) boxesByKind[cell[0]]?.push(layout.boxOf({ row, column }));
    });
  });
  const shown = kinds
    .map((kind, index) => ({ kind, boxes: boxesByKind[index] ?? [] }))
    .filter(({ boxes }) => boxes.length > 0);
  const legend = layOutLegend(
    shown.map(({ kind }) => ({
      label: kind.name,
      swatch: <Cells kind={kind} boxes={[{ x: -5, y: -5, width: 11, height: 11 }]} />,
    })),
    width,
  );
  const bars = columns.map(({ summary }, column) => {
    const box = layout.boxOf({ row: -1, column });
    const height = 1 + (summary.share ?? 0) * (box.height - 4);
    return { ...box, y: box.y + box.height - height - 2, height };
  });

  function describe({ row, column }: Place): { tip: string; href: string } {
    const scenario = columns[column] as MatrixColumn;
    const [agent, cell] = [rows[row], rows[row]?.cells[column]];
    if (!agent) return { tip: `${scenario.name}\n${scenario.summary.text}`, href: scenario.href };
    const tipOf = (what?: string): string => `${agent.name}\n${what}\n${scenario.name}`;
    if (!cell) return { tip: tipOf("No run"), href: scenario.href };
    const [kind, runs] = cell;
    if (typeof runs === "number") return { tip: tipOf(kinds[kind]?.name), href: runHref(runs, runQuery) };
    return { tip: tipOf(runs), href: runsHref({ ...runQuery, agent: agent.id, scenario: scenario.name }) };
  }

  function drawName(text: string, place: Place, fill?: string): ReactNode {
    const { y, height } = layout.boxOf(place);
    return <Label text={text} x={0} y={y + height / 2} width={nameWidth} fill={fill} />;
  }

  return (
    <ChartSvg height={layout.height + 8 + legend.height}>
      <path d={bars.map(fillPath).join("")} fill={MUTED} fillOpacity={0.7} />
      {shown.map(({ kind, boxes }) => (
        <Cells key={kind.name} kind={kind} boxes={boxes} />
      ))}
      <Groups columns={columns} rows={rows.length} layout={layout} />
      {!forExport && <MatrixCursor layout={layout} {...size} describe={describe} />}
      {layout.bands.map(({ first }) => (
        <g key={first}>
          {drawName(summaryName, { row: -1, column: first }, MUTED)}
          {rows.map(({ id, name, href }, row) => (
            <Mark key={id} tip={name} href={href}>
              {drawName(name, { row, column: first })}
            </Mark>
          ))}
        </g>
      ))}
      <g transform={`translate(0 ${layout.height + 8})`}>{legend.element}</g>
    </ChartSvg>
  );
}
