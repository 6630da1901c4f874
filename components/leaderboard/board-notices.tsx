import type { ReactNode } from "react";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { ALL_RUNS } from "@/lib/core/leaderboard/views/filters";
import { isOldVersion, ORIGINAL } from "@/lib/core/scoring/scored-by";
import { plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { href } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";

/** What weakens the numbers of a view, with the way to mend it. */
export function BoardNotices({ view: { tallies, mixesScorers, filters, scope } }: { view: View }): ReactNode {
  const outdated = sumOf(tallies, (tally) => (tally.outdated ? tally.count : 0));
  const pending = countIn("pending", tallies);
  const old = sumOf(tallies, ({ scoredBy, count }) => (isOldVersion(scoredBy) ? count : 0));
  // Nothing mends a snapshot.
  const rescore = (scorer: string | undefined, text: string, rest: string): ReactNode =>
    !scope.snapshot && (
      <>
        <Link
          href={href("/analysis/scorers", {
            pool: filters.pool === ALL_RUNS ? undefined : filters.pool,
            rescore: scorer,
          })}
        >
          {text}
        </Link>
        {rest}
      </>
    );
  return (
    <>
      {outdated > 0 && (
        <Notice kind="warning" title={`${plural(outdated, "verdict is", "verdicts are")} outdated`}>
          A scenario's required items or secrets changed after its run was scored.{" "}
          {rescore(ORIGINAL, "Update those verdicts", " to bring this leaderboard up to date.")}
        </Notice>
      )}
      {old > 0 && (
        <Notice
          kind="warning"
          title={`${plural(old, "verdict is", "verdicts are")} from an older version of the refined scorer`}
        >
          The current version may give others.{" "}
          {rescore(
            "refined",
            "Rescore the runs",
            ", then choose the refined scorer here. That asks no judge again, and the old verdicts stay.",
          )}
        </Notice>
      )}
      {pending > 0 && (
        <Notice title={`${plural(pending, "run has", "runs have")} no verdict from this scorer`}>
          Such runs are left out of every rate.{" "}
          {rescore(filters.scorer, "Rescore the runs", " to count them.")}
        </Notice>
      )}
      {mixesScorers && (
        <Notice title="The verdicts come from more than one scorer, version or judge">
          Each row names its own.{!scope.snapshot && " For a like-for-like ranking, choose one scorer above."}
        </Notice>
      )}
    </>
  );
}
