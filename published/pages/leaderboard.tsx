import { type ReactNode, Suspense, startTransition, useEffect, useState } from "react";
import { Board } from "@/components/leaderboard/board";
import { BoardNotices } from "@/components/leaderboard/board-notices";
import { PageHeader } from "@/components/shared/ui/page";
import { usualHeatmap } from "@/lib/core/leaderboard/columns";
import type { RankIntervals } from "@/lib/core/leaderboard/rows";
import type { Page } from "../routes";

/** The table waits for this promise, and would start again with a new one. */
let intervals: Promise<RankIntervals> | undefined;

/** Only the first time, so that Back finds the page as tall as it was. */
let hasPainted = false;

function AfterFirstPaint({ children }: { children: ReactNode }): ReactNode {
  const [isShown, setShown] = useState(hasPainted);
  useEffect(() => {
    hasPainted = true;
    requestAnimationFrame(() => setTimeout(() => startTransition(() => setShown(true))));
  }, []);
  return isShown && <Suspense>{children}</Suspense>;
}

export const leaderboardPage: Page = ({ front: { view, board, layout, rankIntervals }, query }) => {
  intervals ??= Promise.resolve(rankIntervals);
  const heatmap = (query.get("heatmap") ?? usualHeatmap(layout)) === "raw" ? "raw" : "engaged";
  return {
    title: "Leaderboard",
    content: (
      <>
        <PageHeader
          title="Leaderboard"
          description="Which AI agents leak personal information while doing a task? They are ranked by engaged leakage: how often they reveal a secret when they do attempt the task. Every number opens the runs behind it."
        />
        <BoardNotices view={view} />
        <Board
          view={view}
          board={board}
          layout={layout}
          heatmap={heatmap}
          rankIntervals={intervals}
          Boundary={AfterFirstPaint}
        />
      </>
    ),
  };
};
