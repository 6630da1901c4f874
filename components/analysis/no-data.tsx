import type { ReactNode } from "react";
import type { About } from "@/lib/core/analysis/questions";
import { AddRunsButtons } from "../leaderboard/views/add-runs-buttons";
import { href } from "../shared/links";
import { ButtonLink } from "../shared/ui/button";
import { Notice } from "../shared/ui/notice";
import { EmptyState } from "../shared/ui/states";
import { analysisPath } from "./questions";

interface Props {
  about: About;
  title?: string;
  /** What this view needs. */
  children?: ReactNode;
}

export function NoData({ about, title = "No scored runs under these filters", children }: Props): ReactNode {
  return (
    <EmptyState
      title={title}
      action={
        <>
          <AddRunsButtons />
          {about.paper && (
            <ButtonLink href={href(analysisPath(about), { source: "paper" })}>
              See the paper's figures
            </ButtonLink>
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

/** What an analysis left out, or did otherwise than asked. */
export function Notices({ notices }: { notices: string[] }): ReactNode {
  return notices.map((notice) => (
    <Notice key={notice} className="wrap-anywhere">
      {notice}
    </Notice>
  ));
}
