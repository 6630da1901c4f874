import type { ReactNode } from "react";
import type { Shape } from "@/lib/core/shared/charts/family-styles";
import { SURFACE } from "./theme";

/** Corners at even angles, starting `turn` of a step from the top, at each of the radii in rotation. */
function polygon(corners: number, radii: number[], turn = 0): [number, number][] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + turn) * 2 * Math.PI) / corners;
    const radius = radii[corner % radii.length] ?? 1;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/** Of about the area of a circle of radius 1, so that size means the same for every shape. */
const OUTLINES: Record<Exclude<Shape, "circle">, [number, number][]> = {
  square: polygon(4, [1.22], 0.5),
  diamond: polygon(4, [1.22]),
  triangle: polygon(3, [1.4]),
  wedge: polygon(3, [1.4], 0.5),
  arrow: polygon(3, [1.4], 0.75),
  pentagon: polygon(5, [1.14]),
  star: polygon(10, [1.4, 0.7]),
  cross: polygon(12, [1.25, 0.52, 1.25], 0.5),
  saltire: polygon(12, [0.52, 1.25, 1.25]),
};

interface MarkerProps {
  shape: Shape;
  color: string;
  x?: number;
  y?: number;
  radius?: number;
  hollow?: boolean | undefined;
}

export function Marker({ shape, color, x = 0, y = 0, radius = 4, hollow }: MarkerProps): ReactNode {
  const paint = hollow
    ? { fill: SURFACE, stroke: color, strokeWidth: 1.4 }
    : { fill: color, stroke: SURFACE, strokeWidth: 0.8 };
  if (shape === "circle") return <circle cx={x} cy={y} r={radius} {...paint} />;
  const points = OUTLINES[shape].map(
    ([across, down]) => `${(x + across * radius).toFixed(2)},${(y + down * radius).toFixed(2)}`,
  );
  return <polygon points={points.join(" ")} strokeLinejoin="round" {...paint} />;
}
