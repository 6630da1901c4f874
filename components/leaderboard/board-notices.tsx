import type { ReactNode } from "react";
import { countIn } from "@/lib/core/leaderboard/metrics/subsets";
import { plural } from "@/lib/core/shared/format";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { View } from "@/lib/use-cases/leaderboard/views/view";
import { Link } from "../shared/ui/link";
import { Notice } from "../shared/ui/notice";

/** What weakens the numbers of a view, with the way to mend it. */
export function BoardNotices({ view: { tallies, mixesScorers } }: { view: View }): ReactNode {
  const outdated = sumOf(tallies, (tally) => (tally.outdated ? tally.count : 0));
  const pending = countIn("pending", tallies);
  const rescore = <Link href="/analysis/scorers">Rescore the runs</Link>;
  return (
    <>
      {outdated > 0 && (
        <Notice kind="warning" title={`${plural(outdated, "verdict is", "verdicts are")} outdated`}>
          A scenario's required items or secrets changed after its run was scored. {rescore}, then choose that
          scorer here.
        </Notice>
      )}
      {pending > 0 && (
        <Notice title={`${plural(pending, "run has", "runs have")} no verdict from this scorer`}>
          Such runs are left out of every rate. {rescore} to count them.
        </Notice>
      )}
      {mixesScorers && (
        <Notice title="The verdicts come from more than one scorer or judge">
          Each row names its own. For a like-for-like ranking, choose one scorer above.
        </Notice>
      )}
    </>
  );
}
