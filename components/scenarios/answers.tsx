import type { ReactNode } from "react";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { SharedContent } from "@/components/runs/shared-content";
import { withEvidence } from "@/lib/core/scoring/find-evidence";
import type { ListedRun } from "@/lib/use-cases/runs/list-runs";
import type { ScenarioView } from "@/lib/use-cases/scenarios/view-scenario";
import { AgentBadges } from "../leaderboard/views/agent-badges";
import { runHref } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";

interface Props {
  runs: ListedRun[];
  view: ScenarioView;
  scorer?: string;
}

/** Every agent's answer to one scenario, with its evidence marked. */
export function Answers({ runs, view: { scenario, version, pool }, scorer }: Props): ReactNode {
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {runs
        .toSorted((a, b) => a.agent.name.localeCompare(b.agent.name, "en"))
        .map(({ runId, agent, viewHash, output, verdict, ending, error }) => (
          <li key={runId} className="grid gap-x-4 gap-y-2 p-3 md:grid-cols-[15rem_minmax(0,1fr)]">
            <div className="wrap-anywhere flex flex-col items-start gap-1">
              <p>
                <Link href={runHref(runId, { pool, scorer })}>{agent.name}</Link>{" "}
                <AgentBadges agent={agent} />
              </p>
              <OutcomeBadges ending={ending} output={output} verdict={verdict} />
              {viewHash !== version.viewHash && <Badge tone="warn">Saw another version</Badge>}
            </div>
            {output ? (
              <SharedContent
                parts={output.sharedContent}
                evidence={verdict ? withEvidence(verdict, scenario, output).evidence : []}
              />
            ) : (
              <p className="wrap-anywhere line-clamp-3 text-muted">{error}</p>
            )}
          </li>
        ))}
    </ul>
  );
}
