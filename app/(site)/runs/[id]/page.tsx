import { definePage } from "@/app/_lib/define-page";
import { RunCalls } from "@/components/evaluations/run-calls";
import { AgentBadges } from "@/components/leaderboard/views/agent-badges";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { RunDetails } from "@/components/runs/run-details";
import { RunEvidence } from "@/components/runs/run-evidence";
import { isSampled, RunHistory } from "@/components/runs/run-history";
import { RunNotices } from "@/components/runs/run-notices";
import { RunStepper } from "@/components/runs/run-stepper";
import { agentHref, runsHref, scenarioHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { PageHeader } from "@/components/shared/ui/page";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { listRunCalls } from "@/lib/use-cases/evaluations/list-run-calls";
import { placeInList } from "@/lib/use-cases/runs/place-in-list";
import { viewRun } from "@/lib/use-cases/runs/view-run";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { notesFor } from "../../_notes/notes";

export const metadata = { title: "Run" };

export default definePage<{ id: string }>("reader", async ({ context, params, query }) => {
  const view = await viewRun(context, asUnchecked({ ...query, ...params }));
  const { run, version, chosen, scope } = view;
  const { agent } = run;
  const calls = (await hasAccess(context, "researcher"))
    ? await listRunCalls(context, { id: run.runId })
    : [];
  const { list, verdict: _, ...filters } = query;
  const place = list ? await placeInList(context, asUnchecked({ ...filters, ...params })) : null;
  return (
    <>
      {place && <RunStepper runId={run.runId} place={place} filters={filters} />}
      <PageHeader
        back={
          place ? undefined : { href: runsHref({ ...scope, agent: agent.rowId }), label: "This agent's runs" }
        }
        title={`Run ${run.runId}`}
        description={
          <p className="wrap-anywhere">
            <Link href={agentHref(agent.rowId, scope)}>{agent.name}</Link> <AgentBadges agent={agent} /> on{" "}
            {version ? (
              <Link href={scenarioHref(run.scenarioId, { version: version.number, pool: scope.pool })}>
                {run.scenarioId}
              </Link>
            ) : (
              run.scenarioId
            )}
            {isSampled(view) && `, sample ${run.sample}`}
          </p>
        }
        actions={<OutcomeBadges {...run} verdict={chosen?.verdict ?? null} />}
      />
      <RunNotices view={view} />
      <SnapshotNotice snapshot={view.snapshot} />
      {await notesFor(context, { unit: "run", id: run.runId, verdict: chosen?.id, ...scope })}
      <RunEvidence view={view} />
      <RunHistory view={view} />
      <RunCalls calls={calls} />
      <RunDetails view={view} />
    </>
  );
});
