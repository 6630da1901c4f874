import type { ReactNode } from "react";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { SharedContent } from "@/components/runs/shared-content";
import { countIn, isIn } from "@/lib/core/leaderboard/metrics/subsets";
import { withEvidence } from "@/lib/core/scoring/find-evidence";
import { formatCount, plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { ListedRun } from "@/lib/use-cases/runs/list-runs";
import type { ScenarioView } from "@/lib/use-cases/scenarios/view-scenario";
import { AgentBadges } from "../leaderboard/views/agent-badges";
import { runHref, runsHref } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Disclosure } from "../shared/ui/disclosure";
import { Link } from "../shared/ui/link";

type Shown = Pick<ScenarioView, "scenario" | "pool"> & { version: { viewHash: string } };

interface Props {
  runs: ListedRun[];
  view: Shown;
  scorer?: string;
}

const ROW = "grid gap-x-4 gap-y-2 p-3 md:grid-cols-[15rem_minmax(0,1fr)]";
const SIDE = "wrap-anywhere flex flex-col items-start gap-1";

/** Every agent's answer to one scenario, with its evidence marked. An agent's samples stand together. */
export function Answers({ runs, view, scorer }: Props): ReactNode {
  const sorted = runs.toSorted(
    (a, b) => a.agent.name.localeCompare(b.agent.name, "en") || a.sample - b.sample,
  );
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {Array.from(
        groupBy(sorted, ({ agentId }) => agentId),
        ([agentId, own]) => (
          <li key={agentId} className={ROW}>
            <AgentAnswers runs={own} view={view} scorer={scorer} />
          </li>
        ),
      )}
    </ul>
  );
}

/** Of several samples one is open: the first that leaked, or else the first with a verdict. */
function AgentAnswers({ runs, view, scorer }: Props): ReactNode {
  const { pool, scenario, version } = view;
  const shown = (runs.find((run) => isIn("leaked", run)) ??
    runs.find((run) => isIn("scored", run)) ??
    runs[0]) as ListedRun;
  const { agent } = shown;
  const others = runs.filter((run) => run !== shown);
  const [leaks, scored] = [countIn("leaked", runs), countIn("scored", runs)];
  const link =
    others.length > 0
      ? runsHref({ pool, scorer, agent: agent.rowId, scenario: scenario.id })
      : runHref(shown.runId, { pool, scorer });
  const sample = (run: ListedRun): ReactNode => (
    <div key={run.runId} className="flex flex-col gap-1">
      <p className="flex flex-wrap items-baseline gap-x-2 gap-y-1 text-xs">
        <Link href={runHref(run.runId, { pool, scorer })}>Sample {run.sample}</Link>
        <OutcomeBadges {...run} />
      </p>
      <Answer run={run} view={view} />
    </div>
  );
  return (
    <>
      <div className={SIDE}>
        <p>
          <Link href={link}>{agent.name}</Link> <AgentBadges agent={agent} />
        </p>
        {others.length === 0 && <OutcomeBadges {...shown} />}
        {others.length > 0 && scored > 0 && (
          <Badge tone={leaks > 0 ? "leak" : "neutral"}>
            Leaked in {formatCount(leaks)} of {plural(scored, "sample")}
          </Badge>
        )}
        {runs.some(({ viewHash }) => viewHash !== version.viewHash) && (
          <Badge tone="warn">Saw another version</Badge>
        )}
      </div>
      {others.length === 0 ? (
        <Answer run={shown} view={view} />
      ) : (
        <div className="flex min-w-0 flex-col gap-2">
          {sample(shown)}
          <Disclosure summary={plural(others.length, "other sample")}>
            <div className="flex flex-col gap-4">{others.map(sample)}</div>
          </Disclosure>
        </div>
      )}
    </>
  );
}

function Answer({ run: { output, verdict, error }, view }: { run: ListedRun; view: Shown }): ReactNode {
  if (!output) return <p className="wrap-anywhere line-clamp-3 text-muted">{error}</p>;
  const evidence = verdict ? withEvidence(verdict, view.scenario, output).evidence : [];
  return <SharedContent parts={output.sharedContent} evidence={evidence} />;
}
