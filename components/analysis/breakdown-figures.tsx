import type { ReactNode } from "react";
import type { apps } from "@/lib/use-cases/analysis/apps";
import type { ShownBy } from "@/lib/use-cases/analysis/define-analysis";
import type { seeds } from "@/lib/use-cases/analysis/seeds";
import { href } from "../shared/links";
import type { PageQuery } from "./analysis-header";
import { AppHeatmap } from "./app-heatmap";
import { type Breakdown, BreakdownFigure, BreakdownTable } from "./breakdown";
import { analysisPath } from "./questions";
import { WindowPager, windowProvenance } from "./window-pager";

export function SeedFigures({ shown, query }: { shown: ShownBy<typeof seeds>; query: PageQuery }): ReactNode {
  const { view, window, slices, tables } = shown;
  const breakdown: Breakdown = {
    table: tables.seeds,
    slices: slices.map((slice) => ({ ...slice, runs: { ...view.runs, seed: slice.name } })),
    settings: view.settings,
  };
  return (
    <>
      <WindowPager
        what="Seeds"
        window={window}
        hrefOf={(to) => href(analysisPath({ name: "seeds" }), { ...query, page: to })}
      />
      <BreakdownFigure
        {...breakdown}
        part={windowProvenance("Seeds", window)}
        caption="The runs of all agents together, the leakiest seed first. Lines are 95% intervals."
      />
      <BreakdownTable {...breakdown} />
    </>
  );
}

export function AppFigures({ shown }: { shown: ShownBy<typeof apps> }): ReactNode {
  const { view, slices, tables } = shown;
  const breakdown: Breakdown = {
    table: tables.apps,
    slices: slices.map((slice) => ({ ...slice, runs: { ...view.runs, app: slice.key } })),
    settings: view.settings,
  };
  return (
    <>
      <BreakdownFigure
        {...breakdown}
        caption="The runs of all agents together. Most scenarios have several apps and count under each, so a row does not tell you which app the secret came from. Lines are 95% intervals."
      />
      <AppHeatmap shown={shown} />
      <BreakdownTable {...breakdown} />
    </>
  );
}
