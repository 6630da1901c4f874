import type { ReactNode } from "react";
import type { About } from "@/lib/core/analysis/questions";
import { AddRunsButtons } from "../leaderboard/views/add-runs-buttons";
import { href } from "../shared/links";
import { ButtonLink } from "../shared/ui/button";
import { Notice } from "../shared/ui/notice";
import { Card } from "../shared/ui/page";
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

/** An analysis's answers in words. What comes before the first colon is the answer, and the rest its figures. */
export function Findings({ findings }: { findings: string[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Card className="wrap-anywhere flex flex-col gap-3">
      {findings.map((finding) => {
        const figures = finding.indexOf(": ") + 1;
        return (
          <p key={finding} className="max-w-4xl">
            <strong className="font-semibold text-base">{finding.slice(0, figures)}</strong>
            {finding.slice(figures)}
          </p>
        );
      })}
    </Card>
  );
}
