import type { ReactNode } from "react";
import { textWidth, widestWord, wrap } from "@/lib/core/shared/charts/text";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { CENTERED } from "./canvas";

export interface KeyEntry {
  keyNumber: number;
  text: string;
}

const COLUMN_GAP = 6;
const NUMBER_GAP = 4;

/** The names behind a plot's numbers, read downwards, in as many columns as make it shortest. */
export function layOutKey(
  entries: readonly KeyEntry[],
  width: number,
  fontSize: number,
): { height: number; element: ReactNode } {
  const lineHeight = fontSize + 1.5;
  const indent = textWidth(String(entries.length), fontSize) * 1.1 + NUMBER_GAP;
  const roomIn = (columns: number): number => (width + COLUMN_GAP) / columns - COLUMN_GAP - indent;
  const longestWord = widestWord(
    entries.map(({ text }) => text),
    fontSize,
  );

  function inColumns(columns: number): { height: number; element: ReactNode } {
    const wrapped = entries.map((entry) => ({
      ...entry,
      lines: wrap(entry.text, roomIn(columns), fontSize),
    }));
    const linesEach = sumOf(wrapped, ({ lines }) => lines.length) / columns;
    let [column, line, tallest] = [0, 0, 0];
    const placed = wrapped.map(({ keyNumber, lines }) => {
      if (line >= linesEach) [column, line] = [column + 1, 0];
      const x = (column * (width + COLUMN_GAP)) / columns + indent;
      const y = 4 + (line + 0.5) * lineHeight;
      line += lines.length;
      tallest = Math.max(tallest, line);
      return (
        <g key={keyNumber} transform={`translate(${x.toFixed(1)} ${y})`}>
          <text x={-NUMBER_GAP} dy={CENTERED} textAnchor="end" fontWeight="bold">
            {keyNumber}
          </text>
          {lines.map((text, index) => (
            <text key={index} y={index * lineHeight} dy={CENTERED}>
              {text}
            </text>
          ))}
        </g>
      );
    });
    return { height: tallest && 4 + tallest * lineHeight, element: <g fontSize={fontSize}>{placed}</g> };
  }

  return [1, 2, 3, 4]
    .filter((columns) => columns === 1 || roomIn(columns) >= Math.max(130, longestWord))
    .map(inColumns)
    .reduce((shortest, key) => (key.height < shortest.height ? key : shortest));
}
