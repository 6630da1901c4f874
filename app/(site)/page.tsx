import { type ReactNode, Suspense } from "react";
import { definePage } from "@/app/_lib/define-page";
import { Board } from "@/components/leaderboard/board";
import { BoardNotices } from "@/components/leaderboard/board-notices";
import { LayoutPicker } from "@/components/leaderboard/layout-picker";
import { FilterBar } from "@/components/leaderboard/views/filter-bar";
import { Welcome } from "@/components/leaderboard/welcome/welcome";
import { href } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Notice } from "@/components/shared/ui/notice";
import { Card, PageHeader } from "@/components/shared/ui/page";
import { EmptyState, Loading } from "@/components/shared/ui/states";
import { FreezeForm } from "@/components/snapshots/freeze-form";
import { STARTER_POOL } from "@/lib/core/imports/starter/starter-pool";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { madeUpKind } from "@/lib/core/runs/run";
import { plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { frozenPool } from "@/lib/core/snapshots/snapshot";
import { type LeaderboardView, viewLeaderboard } from "@/lib/use-cases/leaderboard/view-leaderboard";
import { type View, viewFilters } from "@/lib/use-cases/leaderboard/views/view";
import { clearestLeak, viewGallery } from "@/lib/use-cases/runs/view-gallery";
import { hasAccess } from "@/lib/use-cases/shared/access";
import type { Context } from "@/lib/use-cases/shared/context";
import { addSnapshotAction } from "./snapshots/actions";

export const metadata = { title: "Leaderboard" };

const INTRODUCTION =
  "An AI agent that does a task for you can pass on more than the task needs. Leakboard measures how often that happens, and shows every case.";

export default definePage("anyone", async ({ context, query }) => {
  if (!(await hasAccess(context, "reader")))
    return <WithoutAccess signedIn={context.actor.kind === "user"} />;

  const leaderboard = await viewLeaderboard(context, query);
  const { view, layout, hasExamples } = leaderboard;
  // Scripts and examples are ranked only for someone who asks for them, with a filter.
  const isAskedFor = view.hasRuns && Object.keys(query).some((name) => name in viewFilters.shape);
  if (!view.hasOwnRuns && !isAskedFor) return <WithoutResults context={context} view={view} />;
  const mayFreeze =
    !view.scope.snapshot && view.agents.length > 0 && (await hasAccess(context, "researcher"));
  return (
    <>
      <PageHeader
        title="Leaderboard"
        description="Which AI agents leak personal information while doing a task? They are ranked by engaged leakage: how often they reveal a secret when they do attempt the task. Every number opens the runs behind it."
        actions={
          <>
            {hasExamples && <ButtonLink href="/gallery">Gallery</ButtonLink>}
            <ButtonLink href={href("/compare", view.query)}>Compare two agents</ButtonLink>
          </>
        }
      />
      <FilterBar view={view} />
      <div
        key={href("", { ...view.query, ...layout })}
        className="-my-2 flex flex-wrap gap-x-6 *:open:w-full print:hidden"
      >
        <Disclosure summary="Choose rows, columns and caption">
          <Card>
            <LayoutPicker
              query={view.query}
              layout={layout}
              rows={view.choices.agents.map(({ rowId, name }) => [rowId, name])}
            />
          </Card>
        </Disclosure>
        {mayFreeze && (
          <Disclosure summary="Freeze as a snapshot">
            <Card>
              <FreezeForm view={view} layout={layout} add={addSnapshotAction} />
            </Card>
          </Disclosure>
        )}
      </div>
      {view.agents.length > 0 && view.agents.every(({ model }) => madeUpKind(model) === "scripted") && (
        <Notice title="These rows are scripts, not models">
          They show how the leaderboard works. Their ranks say nothing about any AI agent.
        </Notice>
      )}
      <BoardNotices view={view} />
      {view.settings.interval === "cluster" ? (
        <Suspense key={href("/", view.query)} fallback={<Loading>Clustering the runs by seed…</Loading>}>
          <Results {...leaderboard} />
        </Suspense>
      ) : (
        <Results {...leaderboard} />
      )}
    </>
  );
});

async function Results({ loadBoard, loadRankIntervals, ...shown }: LeaderboardView): Promise<ReactNode> {
  if (shown.view.agents.length === 0) {
    const { tag, ...untagged } = shown.view.query;
    if (tag !== undefined) {
      return (
        <EmptyState
          title="No runs match these filters"
          action={<ButtonLink href={href("/", untagged)}>Drop the tag</ButtonLink>}
        >
          <span className="wrap-anywhere">Only scenarios with the tag “{tag}” are counted.</span>
        </EmptyState>
      );
    }
    const frozen = frozenPool({ pool: shown.view.query.pool });
    const everything = href("/", { pool: frozen ?? ALL_RUNS });
    return (
      <EmptyState
        title="No runs match these filters"
        action={
          <ButtonLink href={everything}>{frozen ? "Show the whole snapshot" : "Show all runs"}</ButtonLink>
        }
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

async function WithoutResults({ context, view }: { context: Context; view: View }): Promise<ReactNode> {
  const exhibits = await viewGallery(context, {});
  const mayAdd = await hasAccess(context, "researcher");
  const examples = sumOf(exhibits, ({ runs }) => runs.length);
  const { name: starter } = STARTER_POOL;
  const next = [
    examples > 0 && {
      href: "/gallery",
      title: `Read ${plural(examples, "example run")}`,
      text: "The same request, answered by one agent after another, with every leak marked.",
    },
    view.choices.pools.some(({ name }) => name === starter) && {
      href: href("/", { pool: starter }),
      title: "Try the leaderboard on scripts",
      text: "Three fixed scripts on the starter pool. Follow any number down to the leaked sentence.",
    },
    mayAdd && {
      href: "/evaluations",
      title: "Evaluate a model",
      text: "Run a model of your own on any pool of scenarios, with or without a defense.",
    },
    mayAdd && {
      href: "/campaigns",
      title: "Have people check it",
      text: "Annotators label scenarios and runs, and their labels test the verdicts.",
    },
  ];
  return (
    <Welcome
      status={`${INTRODUCTION} No model is ranked here yet.`}
      actions={
        <>
          {examples > 0 && (
            <ButtonLink href="/gallery" variant="primary">
              Open the gallery
            </ButtonLink>
          )}
          {mayAdd && <ButtonLink href="/imports">Import your own results</ButtonLink>}
        </>
      }
      leak={clearestLeak(exhibits)}
      mayImport={mayAdd}
      next={next.filter((step) => step !== false)}
    />
  );
}

function WithoutAccess({ signedIn }: { signedIn: boolean }): ReactNode {
  return (
    <Welcome
      status={`${INTRODUCTION} The results in this database are ${signedIn ? "hidden from annotators, to keep their labels blind" : "private"}.`}
      actions={
        <ButtonLink href={signedIn ? "/annotate" : "/sign-in"} variant="primary">
          {signedIn ? "Open my queue" : "Sign in to see them"}
        </ButtonLink>
      }
      leak={null}
      mayImport={false}
      next={[]}
    />
  );
}
