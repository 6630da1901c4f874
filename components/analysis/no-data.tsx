import type { ReactNode } from "react";
import { plural } from "@/lib/core/shared/format";
import { AddRunsButtons } from "../leaderboard/views/add-runs-buttons";
import { href } from "../shared/links";
import { ButtonLink } from "../shared/ui/button";
import { Notice } from "../shared/ui/notice";
import { EmptyState } from "../shared/ui/states";
import type { AnalysisLink } from "./questions";

interface Props {
  page: AnalysisLink;
  title?: string;
  /** What this view needs. */
  children?: ReactNode;
}

export function NoData({ page, title = "No scored runs under these filters", children }: Props): ReactNode {
  return (
    <EmptyState
      title={title}
      action={
        <>
          <AddRunsButtons />
          {page.paper && (
            <ButtonLink href={href(page.path, { source: "paper" })}>See the paper's figures</ButtonLink>
          )}
        </>
      }
    >
      {children ?? (
        <>
          Choose other filters, or import the harness's <code>benchmark_results__*.jsonl</code> files. The
          published example runs were picked as illustrations, and do not count here.
        </>
      )}
    </EmptyState>
  );
}

const MOST_NAMED = 6;

/** Names the agents that a view does not show, and says why. */
export function LeftOut({ names, children }: { names: string[]; children: ReactNode }): ReactNode {
  if (names.length === 0) return null;
  const more = names.length - MOST_NAMED;
  return (
    <Notice className="wrap-anywhere">
      {children}: {names.slice(0, MOST_NAMED).join(", ")}
      {more > 0 && ` and ${plural(more, "other")}`}.
    </Notice>
  );
}
