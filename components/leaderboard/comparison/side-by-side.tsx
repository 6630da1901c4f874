import type { ReactNode } from "react";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { SharedContent } from "@/components/runs/shared-content";
import { runHref, scenarioHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { ALL_RUNS, type ResultFilters } from "@/lib/core/leaderboard/views/filters";
import type { Answer, SideBySide } from "@/lib/use-cases/leaderboard/comparison/read-side-by-side";

/** One scenario's request, over what each of the two agents shared. */
export function SideBySideCard({
  scenario,
  filters,
}: {
  scenario: SideBySide;
  filters: ResultFilters;
}): ReactNode {
  const { scenarioId, prompt, a, b } = scenario;
  const pool = filters.pool === ALL_RUNS ? undefined : filters.pool;
  const query = { pool, scorer: filters.scorer };
  return (
    <li className="min-w-0 rounded-lg border bg-surface">
      <div className="wrap-anywhere border-b px-4 py-3">
        <p className="font-medium">{prompt ?? "This scenario has not been imported yet."}</p>
        <p className="text-muted text-xs">
          {prompt === null ? scenarioId : <Link href={scenarioHref(scenarioId, { pool })}>{scenarioId}</Link>}
        </p>
      </div>
      <div className="grid max-md:divide-y md:grid-cols-2 md:divide-x">
        {a && <AnswerPanel side="A" answer={a} href={runHref(a.runId, query)} />}
        {b && <AnswerPanel side="B" answer={b} href={runHref(b.runId, query)} />}
      </div>
    </li>
  );
}

function AnswerPanel({ side, answer, href }: { side: string; answer: Answer; href: string }): ReactNode {
  const { ending, output, verdict } = answer;
  return (
    <div className="flex min-w-0 flex-col gap-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-2">
        <span className="font-semibold">{side}</span>
        <OutcomeBadges ending={ending} output={output} verdict={verdict} />
        <Link href={href} className="link ml-auto text-xs">
          Open {side}'s run
        </Link>
      </div>
      <SharedContent parts={output.sharedContent} evidence={verdict.evidence} />
    </div>
  );
}
