"use client";

import { lazy, type ReactNode, Suspense, useSyncExternalStore } from "react";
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

const RechartsScatter = lazy(() => import("./recharts-scatter"));
const neverChanges = () => (): void => {};

/** Two rates against each other, with named points. Recharts loads after the page is usable, and never on a server. */
export function Scatter(props: ScatterProps): ReactNode {
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return (
    <Suspense fallback={<Placeholder />}>
      {inBrowser ? <RechartsScatter {...props} /> : <Placeholder />}
    </Suspense>
  );
}
