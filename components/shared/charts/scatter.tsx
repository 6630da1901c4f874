"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useCanvas } from "./canvas";
import { AXIS, plotBox, type ScatterProps } from "./scatter-layout";

function Placeholder(): ReactNode {
  const { width } = useCanvas();
  return (
    <div
      className="grid max-h-140 w-full place-items-center text-muted text-sm"
      style={{ aspectRatio: `${width} / ${plotBox(width).height + 2 * AXIS.bottom}` }}
    >
      Drawing the chart…
    </div>
  );
}

/** Two rates against each other, with named points. Recharts loads after the page is usable. */
export const Scatter = dynamic<ScatterProps>(() => import("./recharts-scatter"), {
  ssr: false,
  loading: Placeholder,
});
