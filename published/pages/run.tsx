import { AgentBadges } from "@/components/leaderboard/views/agent-badges";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { RunEvidence } from "@/components/runs/run-evidence";
import { agentHref, runsHref, scenarioHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { PageHeader } from "@/components/shared/ui/page";
import { withEvidence } from "@/lib/core/scoring/find-evidence";
import { AppError } from "@/lib/core/shared/errors";
import { loadIndex, loadScenario } from "../load";
import type { Page } from "../routes";
import { withText } from "./lists";

const NO_LISTS = { requiredItems: [], secrets: [] };

export const runPage: Page = async ({ front, id }) => {
  const { runs, scenarios } = await loadIndex();
  const [run] = await withText(
    front,
    runs.filter(({ runId }) => runId === Number(id)),
  );
  if (!run) throw new AppError("not_found", `This site has no run ${id}.`);
  const { agent, output, scenarioId, steps, receipts, images } = run;
  const entry = scenarios.get(run.versionId);
  const version = entry ? { scenario: await loadScenario(entry) } : null;
  // An outdated verdict was given against item lists that the snapshot does not hold.
  const judged = run.outdated ? null : version;
  const verdict = run.verdict && output && withEvidence(run.verdict, judged?.scenario ?? NO_LISTS, output);
  const chosen = verdict && { verdict, scorer: run.scoredBy, version: judged };
  const isSampled = runs.some(
    (other) => other.agentId === run.agentId && other.scenarioId === scenarioId && other.runId !== run.runId,
  );
  return {
    title: `Run ${id}`,
    content: (
      <>
        <PageHeader
          back={{ href: runsHref({ agent: agent.rowId }), label: "This agent's runs" }}
          title={`Run ${id}`}
          description={
            <p className="wrap-anywhere">
              <Link href={agentHref(agent.rowId)}>{agent.name}</Link> <AgentBadges agent={agent} /> on{" "}
              {entry ? (
                <Link href={scenarioHref(scenarioId, { version: entry.version })}>{scenarioId}</Link>
              ) : (
                scenarioId
              )}
              {isSampled && `, sample ${run.sample}`}
            </p>
          }
          actions={<OutcomeBadges {...run} />}
        />
        {run.status === "errored" && (
          <Notice kind="warning">This run errored, so it is left out of every rate.</Notice>
        )}
        {run.status === "pending" && (
          <Notice kind="warning">This run has no verdict, so it is left out of every rate.</Notice>
        )}
        {run.outdated && (
          <Notice kind="warning">This verdict was given before the scenario's item lists changed.</Notice>
        )}
        <RunEvidence view={{ run, version, chosen, steps, receipts }} images={images} />
      </>
    ),
  };
};
