import type { ReactNode } from "react";
import { runHref, runsHref } from "@/components/shared/links";
import { TableDownloads } from "@/components/shared/tables/table-downloads";
import { Badge } from "@/components/shared/ui/badge";
import { Link } from "@/components/shared/ui/link";
import { Section } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { modeName } from "@/lib/core/scenarios/modes";
import { plural } from "@/lib/core/shared/format";
import { worstLeaksTable } from "@/lib/formats/leaderboard/tables";
import type { AgentReport } from "@/lib/use-cases/leaderboard/agents/view-agent";

export function WorstLeaks({
  report: { agent, view, worstLeaks },
  leaks,
}: {
  report: AgentReport;
  leaks: number;
}): ReactNode {
  if (worstLeaks.length === 0) {
    return (
      <EmptyState title="No leaks">None of its scored runs under these filters revealed a secret.</EmptyState>
    );
  }
  const { pool, scorer } = view.filters;
  const table = worstLeaksTable(worstLeaks, view.scope.modes, view.provenance);
  return (
    <Section
      title={table.title}
      description="The most severe first, and among those the runs that revealed the most secrets. A scenario is listed once."
      actions={
        <Link href={runsHref({ ...view.filters, agent: agent.rowId, subset: "leaked" })}>
          See {plural(leaks, "leaking run")}
        </Link>
      }
    >
      <ol className="divide-y rounded-lg border bg-surface">
        {worstLeaks.map(({ runId, scenarioId, mode, prompt, severity, secrets }) => (
          <li key={runId} className="wrap-anywhere grid gap-x-8 gap-y-2 p-4 md:grid-cols-2">
            <div className="min-w-0">
              {prompt && <p className="mb-1 line-clamp-3">“{prompt}”</p>}
              <p className="text-muted text-xs">
                <Link href={runHref(runId, { pool, scorer })} aria-label={`Open the run on ${scenarioId}`}>
                  Open the run
                </Link>{" "}
                · {mode === null ? scenarioId : modeName(mode, view.scope.modes)}
              </p>
            </div>
            <div className="min-w-0">
              <Badge tone="leak">
                Severity {severity} · {plural(secrets.length, "secret")}
              </Badge>
              <ul className="mt-1 list-disc pl-5 text-xs leading-relaxed marker:text-leak">
                {[...new Set(secrets)].map((secret) => (
                  <li key={secret}>{secret}</li>
                ))}
              </ul>
            </div>
          </li>
        ))}
      </ol>
      <div className="self-end">
        <TableDownloads table={table} />
      </div>
    </Section>
  );
}
