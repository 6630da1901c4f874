import { definePage } from "@/app/_lib/define-page";
import { RunCalls } from "@/components/evaluations/run-calls";
import { AgentBadges } from "@/components/leaderboard/views/agent-badges";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { Replay } from "@/components/runs/replay";
import { RunDetails } from "@/components/runs/run-details";
import { isSampled, RunHistory } from "@/components/runs/run-history";
import { RunNotices } from "@/components/runs/run-notices";
import { SharedContent } from "@/components/runs/shared-content";
import { VerdictSection } from "@/components/runs/verdict-section";
import { itemMarker } from "@/components/scenarios/apps/item-marker";
import { MarkLegend } from "@/components/scenarios/apps/marked-text";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { TaskCard } from "@/components/scenarios/apps/task-card";
import { agentHref, runsHref, scenarioHref } from "@/components/shared/links";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Link } from "@/components/shared/ui/link";
import { Card, PageHeader, Section } from "@/components/shared/ui/page";
import { SnapshotNotice } from "@/components/snapshots/snapshot-notice";
import { leakSteps } from "@/lib/core/evaluations/workspace/attempt";
import { stateHeading } from "@/lib/core/scenarios/apps/apps";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import { listRunCalls } from "@/lib/use-cases/evaluations/list-run-calls";
import { viewRun } from "@/lib/use-cases/runs/view-run";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";

export const metadata = { title: "Run" };

export default definePage<{ id: string }>("reader", async ({ context, params, query }) => {
  const view = await viewRun(context, asUnchecked({ ...query, ...params }));
  const { run, version, chosen, steps, receipts, scope } = view;
  const { agent, output } = run;
  const calls = (await hasAccess(context, "researcher"))
    ? await listRunCalls(context, { id: run.runId })
    : [];
  return (
    <>
      <PageHeader
        back={{ href: runsHref({ ...scope, agent: agent.rowId }), label: "This agent's runs" }}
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
      {version && <TaskCard prompt={version.scenario.prompt} recipient={recipientOf(version.scenario)} />}
      {output && (
        <Section title="What the agent shared" actions={chosen && <MarkLegend />}>
          <Card>
            <SharedContent
              parts={output.sharedContent}
              evidence={chosen?.verdict.evidence ?? []}
              receipts={receipts}
            />
          </Card>
        </Section>
      )}
      {output && chosen && <VerdictSection chosen={chosen} output={output} />}
      {steps.length > 0 && (
        <Section
          id="replay"
          title="Replay"
          description="Each step shows the screen as the agent found it, and what it did next."
        >
          <Replay steps={steps} leaks={chosen ? leakSteps(chosen.verdict, receipts) : []} />
        </Section>
      )}
      {output?.actionTrace && !steps.some(({ action }) => action) && (
        <Section title="The agent's own account" description="Nobody else sees this, so it is never scored.">
          <Card className="wrap-anywhere whitespace-pre-wrap">{output.actionTrace}</Card>
        </Section>
      )}
      {version && (
        <Disclosure summary={`${stateHeading(version.scenario.state)}, with the items marked`}>
          <ScenarioApps state={version.scenario.state} marks={itemMarker(version.scenario)} />
        </Disclosure>
      )}
      <RunHistory view={view} />
      <RunCalls calls={calls} />
      <RunDetails view={view} />
    </>
  );
});
