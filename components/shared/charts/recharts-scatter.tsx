"use client";

import { type ReactNode, useMemo } from "react";
import {
  CartesianGrid,
  DefaultZIndexes,
  ReferenceArea,
  ReferenceLine,
  Scatter,
  ScatterChart,
  type ScatterShapeProps,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
  ZIndexLayer,
} from "recharts";
import { familyStyles } from "@/lib/core/shared/charts/family-styles";
import type { Segment } from "@/lib/core/shared/charts/geometry";
import { PADDING, type PointName } from "@/lib/core/shared/charts/name-points";
import { LINE_HEIGHT } from "@/lib/core/shared/charts/text";
import { formatPercent } from "@/lib/core/shared/format";
import { CENTERED, Mark, TYPE, useCanvas } from "./canvas";
import { Marker } from "./marker";
import { AXIS, INSET, layOutScatter, radiusOf, type ScatterPoint, type ScatterProps } from "./scatter-layout";
import { INK, LINE, MUTED, SURFACE, USEFUL } from "./theme";

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const RATE_AXIS = {
  type: "number" as const,
  domain: [0, 1],
  ticks: TICKS,
  interval: 0,
  tickFormatter: (rate: number): string => formatPercent(rate, 0),
  tick: { ...TYPE, fill: MUTED },
  tickSize: 3,
  stroke: MUTED,
  strokeWidth: 0.75,
};

function Intervals({
  point,
  color,
  faint,
}: {
  point: ScatterPoint;
  color: string;
  faint: boolean;
}): ReactNode {
  const [xOf, yOf] = [useXAxisScale(), useYAxisScale()];
  if (!xOf || !yOf) return null;
  const { x, y, xInterval, yInterval } = point;
  const across = xInterval ? `M${xOf(xInterval[0])} ${yOf(y)}H${xOf(xInterval[1])}` : "";
  const down = yInterval ? `M${xOf(x)} ${yOf(yInterval[0])}V${yOf(yInterval[1])}` : "";
  return <path d={across + down} stroke={color} strokeOpacity={faint ? 0.25 : 0.5} fill="none" />;
}

/** Its lines are set flush with the side that faces the point, which is at `pointX`. */
function Name({ name: { lines, label }, pointX }: { name: PointName; pointX: number }): ReactNode {
  if (!label) return null;
  const { x, y, width, height } = label.box;
  const side = pointX < x + width / 3 ? 0 : pointX > x + (2 * width) / 3 ? 2 : 1;
  const anchorX = x + PADDING / 2 + (side * (width - PADDING)) / 2;
  return lines.map((line, index) => {
    const place = { x: anchorX, y: y + ((index + 0.5) * height) / lines.length, dy: CENTERED };
    return (
      <g key={index} textAnchor={(["start", "middle", "end"] as const)[side]}>
        {/* A halo drawn as a second text, since not every SVG reader knows `paint-order`. */}
        <text
          {...place}
          fill={SURFACE}
          stroke={SURFACE}
          strokeWidth={3}
          strokeLinejoin="round"
          opacity={0.85}
        >
          {line}
        </text>
        <text {...place}>{line}</text>
      </g>
    );
  });
}

/** Drawn over the markers, and with a dot where it starts, so that it can be followed into a crowd. */
function Leader({ ends: [from, to] }: { ends: Segment }): ReactNode {
  return (
    <>
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke={INK} strokeWidth={0.6} />
      <circle cx={from.x} cy={from.y} r={1.1} fill={INK} />
    </>
  );
}

export default function RechartsScatter(props: ScatterProps): ReactNode {
  const { points, xLabel, yLabel, guides = [], goal } = props;
  const { width, title, forExport } = useCanvas();
  const { plot, xFrom, height, names, nameSize, notes, key } = useMemo(
    () => layOutScatter(props, width, forExport),
    [props, width, forExport],
  );
  const styleOf = familyStyles(points.map((point) => point.family));
  const bottom = plot.y + plot.height;
  const onPlot = ([from, to]: Segment): Segment => [{ ...from, x: Math.max(xFrom, from.x) }, to];

  // Large markers go first, so that they never hide small ones.
  const data = useMemo(
    () =>
      points
        .map((point, index) => ({ x: point.x, y: point.y, point, pointName: names[index] }))
        .sort((a, b) => (b.point.size ?? 0) - (a.point.size ?? 0)),
    [points, names],
  );

  function drawPoint({ cx = 0, cy = 0, payload }: ScatterShapeProps): ReactNode {
    const { point, pointName } = payload as { point: ScatterPoint; pointName: PointName };
    return (
      <g {...TYPE} fontSize={nameSize}>
        <Mark tip={point.tip} href={point.href}>
          <Name name={pointName} pointX={cx} />
          <Marker
            {...styleOf(point.family)}
            x={cx}
            y={cy}
            radius={radiusOf(point.size)}
            hollow={point.hollow}
          />
        </Mark>
      </g>
    );
  }

  return (
    <ScatterChart
      width={width}
      height={height}
      margin={{ top: AXIS.top, right: AXIS.right, left: 0, bottom: height - bottom - AXIS.bottom }}
      style={{ width: "100%", height: "auto", aspectRatio: `${width} / ${height}` }}
      accessibilityLayer={false}
      role="group"
      aria-label={title}
    >
      <CartesianGrid stroke={LINE} strokeOpacity={0.6} syncWithTicks />
      <XAxis
        {...RATE_AXIS}
        dataKey="x"
        domain={[xFrom, 1]}
        ticks={TICKS.filter((tick) => tick >= xFrom)}
        height={AXIS.bottom}
        padding={{ left: INSET, right: INSET }}
      />
      <YAxis {...RATE_AXIS} dataKey="y" width={AXIS.left} padding={{ top: INSET, bottom: INSET }} />
      {goal && (
        <ReferenceArea
          x1={goal[0].x}
          y1={goal[0].y}
          x2={goal[1].x}
          y2={goal[1].y}
          fill={USEFUL}
          fillOpacity={0.08}
        />
      )}
      {guides.map((ends) => (
        <ReferenceLine
          key={JSON.stringify(ends)}
          segment={onPlot(ends)}
          stroke={MUTED}
          strokeDasharray="4 3"
        />
      ))}
      <ZIndexLayer zIndex={DefaultZIndexes.line}>
        <g {...TYPE}>
          {points.map((point) => (
            <Intervals
              key={point.id}
              point={point}
              color={styleOf(point.family).color}
              faint={points.length > 20}
            />
          ))}
          {notes.flatMap(({ lines, x, y, width: noteWidth }) =>
            lines.map((line, index) => (
              <text
                key={`${y} ${line}`}
                x={x + noteWidth / 2}
                y={y + (index + 0.5) * LINE_HEIGHT}
                dy={CENTERED}
                textAnchor="middle"
                fill={MUTED}
                fontStyle="italic"
              >
                {line}
              </text>
            )),
          )}
          <text x={plot.x + plot.width / 2} y={bottom + 30} textAnchor="middle">
            {xLabel}
          </text>
          <text transform={`translate(9 ${plot.y + plot.height / 2}) rotate(-90)`} textAnchor="middle">
            {yLabel}
          </text>
          {key}
        </g>
      </ZIndexLayer>
      <Scatter data={data} shape={drawPoint} isAnimationActive={false} />
      <ZIndexLayer zIndex={DefaultZIndexes.label}>
        <g pointerEvents="none">
          {names.map(
            ({ label }, index) => label?.leader && <Leader key={points[index]?.id} ends={label.leader} />,
          )}
        </g>
      </ZIndexLayer>
    </ScatterChart>
  );
}
