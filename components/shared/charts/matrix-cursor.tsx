"use client";

import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { clamp } from "@/lib/core/shared/charts/geometry";
import type { MatrixLayout, Place } from "@/lib/core/shared/charts/matrix-layout";
import { useCanvas } from "./canvas";
import { INK } from "./theme";

interface MatrixCursorProps {
  layout: MatrixLayout;
  rows: number;
  columns: number;
  describe(place: Place): { tip: string; href: string };
}

const MOVES: Record<string, Place> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  Home: { row: 0, column: -Infinity },
  End: { row: 0, column: Infinity },
};

/**
 * One link that moves to the cell under the pointer, or with the arrow keys. A link for each of
 * thousands of cells would weigh the page down, and take thousands of presses of Tab to get past.
 */
export function MatrixCursor({ layout, rows, columns, describe }: MatrixCursorProps): ReactNode {
  const { width } = useCanvas();
  const [cursor, setCursor] = useState({ row: 0, column: 0, byKey: false });
  const [row, column] = [Math.min(cursor.row, rows - 1), Math.min(cursor.column, columns - 1)];
  const { tip, href } = describe({ row, column });

  function follow({ currentTarget, clientX, clientY }: PointerEvent<SVGRectElement>): void {
    const screen = currentTarget.getScreenCTM();
    const place = screen && layout.placeAt(new DOMPoint(clientX, clientY).matrixTransform(screen.inverse()));
    if (place) setCursor({ ...place, byKey: false });
  }

  function move(event: KeyboardEvent): void {
    const step = MOVES[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCursor({
      row: clamp(row + step.row, -1, rows - 1),
      column: clamp(column + step.column, 0, columns - 1),
      byKey: true,
    });
  }

  const { x, y, ...size } = layout.boxOf({ row, column });
  const left = layout.boxOf({ row: 0, column: 0 }).x;
  return (
    <g>
      <rect
        x={left}
        width={width - left}
        height={layout.height}
        fill="none"
        pointerEvents="all"
        onPointerMove={follow}
        onPointerDown={follow}
      />
      {/* A new element for each cell, so that the tooltip and screen readers notice the move. */}
      <a
        key={`${row} ${column}`}
        ref={(link) => {
          if (cursor.byKey) link?.focus();
        }}
        href={href}
        aria-label={tip}
        data-tip=""
        onKeyDown={move}
        onBlur={({ relatedTarget }) => relatedTarget && setCursor({ row, column, byKey: false })}
        className="opacity-0 hover:opacity-100 focus:opacity-100"
      >
        <rect
          x={x.toFixed(2)}
          y={y}
          {...size}
          fill="none"
          stroke={INK}
          strokeWidth={1.5}
          pointerEvents="fill"
        />
      </a>
    </g>
  );
}
