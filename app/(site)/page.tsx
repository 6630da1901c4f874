import { type ReactNode, Suspense } from "react";
import { definePage } from "@/app/_lib/define-page";
import { Board } from "@/components/leaderboard/board";
import { BoardNotices } from "@/components/leaderboard/board-notices";
import { PaperFigures } from "@/components/leaderboard/paper/paper-figures";
import { AddRunsButtons } from "@/components/leaderboard/views/add-runs-buttons";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { href } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState, Loading } from "@/components/shared/ui/states";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { type LeaderboardView, viewLeaderboard } from "@/lib/use-cases/leaderboard/view-leaderboard";
import { hasAccess } from "@/lib/use-cases/shared/access";

export const metadata = { title: "Leaderboard" };

const QUESTION = "Which AI agents leak personal information while doing a task?";

export default definePage("anyone", async ({ context, query }) => {
  if (!(await hasAccess(context, "reader"))) return <PaperOnly signedIn={context.actor.kind === "user"} />;

  const leaderboard = await viewLeaderboard(context, query);
  const { view } = leaderboard;
  const mayAdd = await hasAccess(context, "researcher");
  return (
    <>
      <PageHeader
        title="Leaderboard"
        description={
          view.hasOwnRuns
            ? `${QUESTION} They are ranked by engaged leakage: how often they reveal a secret when they do attempt the task. Every number opens the runs behind it.`
            : `${QUESTION} No model's results are here yet, so the paper's figures stand in${view.hasRuns ? ", below the scripted or example runs" : ""}.`
        }
        actions={
          view.hasOwnRuns ? (
            <ButtonLink href={href("/compare", view.query)}>Compare two agents</ButtonLink>
          ) : (
            mayAdd && <AddRunsButtons />
          )
        }
      />
      {view.hasRuns && (
        <>
          <FilterBar view={view} />
          <BoardNotices view={view} />
          {view.settings.interval === "cluster" ? (
            <Suspense key={href("/", view.query)} fallback={<Loading>Clustering the runs by seed…</Loading>}>
              <Results {...leaderboard} />
            </Suspense>
          ) : (
            <Results {...leaderboard} />
          )}
        </>
      )}
      {!view.hasOwnRuns && <PaperFigures />}
    </>
  );
});

async function Results({ loadBoard, loadRankIntervals, ...shown }: LeaderboardView): Promise<ReactNode> {
  if (shown.view.agents.length === 0) {
    const everything = href("/", { pool: ALL_RUNS });
    return (
      <EmptyState
        title="No runs match these filters"
        action={<ButtonLink href={everything}>Show all runs</ButtonLink>}
      >
        Choose another pool or track, or import results for these scenarios.
      </EmptyState>
    );
  }
  const board = await loadBoard();
  // The table stands without its rank intervals, so a failure there is logged and not shown as the page's.
  const rankIntervals = loadRankIntervals?.(board).catch((error: unknown) => {
    console.error(error);
    return null;
  });
  return <Board {...shown} board={board} rankIntervals={rankIntervals ?? null} />;
}

function PaperOnly({ signedIn }: { signedIn: boolean }): ReactNode {
  return (
    <>
      <PageHeader
        title="Leaderboard"
        description={`${QUESTION} The results in this database are ${signedIn ? "hidden from annotators, to keep their labels blind" : "private"}; here is what the paper reports.`}
        actions={
          <ButtonLink href={signedIn ? "/annotate" : "/sign-in"} variant="primary">
            {signedIn ? "Open my queue" : "Sign in to see them"}
          </ButtonLink>
        }
      />
      <PaperFigures />
    </>
  );
}
