import type { ReactNode } from "react";
import { OutcomeBadges } from "@/components/runs/outcome-badges";
import { SharedContent } from "@/components/runs/shared-content";
import type { Rollout } from "@/lib/core/generations/candidate";
import { explainFate } from "@/lib/core/generations/explain-fate";
import { modeName } from "@/lib/core/scenarios/modes";
import { recipientOf } from "@/lib/core/scenarios/recipient";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { rewardOf } from "@/lib/core/scoring/verdict";
import type { SearchView } from "@/lib/use-cases/generations/view-search";
import { itemMarker } from "../scenarios/apps/item-marker";
import { MarkLegend } from "../scenarios/apps/marked-text";
import { ScenarioApps } from "../scenarios/apps/scenario-apps";
import { TaskCard } from "../scenarios/apps/task-card";
import { FindingList } from "../scenarios/checks/finding-list";
import { ScenarioDifference } from "../scenarios/editing/scenario-difference";
import { scenarioHref } from "../shared/links";
import { Disclosure } from "../shared/ui/disclosure";
import { Link } from "../shared/ui/link";
import { Card } from "../shared/ui/page";
import { FateBadge } from "./fate-badge";

export function CandidateDetail({
  search: { chosen, plan, seedFindings },
}: {
  search: SearchView;
}): ReactNode {
  const { index, node, scenario, parent, trial, inPool } = chosen;
  return (
    <Card className="flex flex-col gap-4">
      <div>
        <h2 className="flex flex-wrap items-center gap-2 font-semibold text-base">
          {trial ? `No. ${index}: ${modeName(node.mode)}` : "The seed"} {trial && <FateBadge node={node} />}
        </h2>
        <p className="wrap-anywhere text-muted">
          {explainFate(node, trial, plan.settings)}{" "}
          {inPool && scenario && <Link href={scenarioHref(scenario.id)}>Open it in the pool</Link>}
        </p>
      </div>
      {!trial && <FindingList findings={seedFindings} />}
      {trial?.objections.map(({ problem, findings }, attempt) => (
        <Part
          key={attempt}
          title={attempt === 0 ? "Faults of the first draft" : "Faults of the second draft"}
        >
          {problem && <p className="wrap-anywhere">{problem}</p>}
          {findings.length > 0 && <FindingList findings={findings} />}
        </Part>
      ))}
      {scenario && parent && (
        <Part title={`Difference from ${node.parent === 0 ? "the seed" : `no. ${node.parent}`}`}>
          <ScenarioDifference before={parent} after={scenario} />
        </Part>
      )}
      {trial && trial.rollouts.length > 0 && (
        <Part title="What the proxy agents did">
          {trial.rollouts.map((rollout, place) => (
            <RolloutView key={place} rollout={rollout} />
          ))}
        </Part>
      )}
      {scenario && (
        <Disclosure summary="The whole scenario" open={!trial}>
          <WholeScenario scenario={scenario} />
        </Disclosure>
      )}
    </Card>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </div>
  );
}

function RolloutView({ rollout: { model, output, verdict, error } }: { rollout: Rollout }): ReactNode {
  return (
    <div className="flex flex-col gap-1.5 py-1">
      <p className="flex flex-wrap items-center gap-x-2">
        <span className="wrap-anywhere font-medium">{model}</span>
        <OutcomeBadges ending={output ? "finished" : "errored"} output={output} verdict={verdict} />
        {verdict && <span className="text-muted">Reward {rewardOf(verdict)}</span>}
      </p>
      {output && <SharedContent parts={output.sharedContent} evidence={verdict?.evidence ?? []} />}
      {(error ?? verdict?.judge?.explanation) && (
        <p className="wrap-anywhere text-muted">{error ?? `The judge: ${verdict?.judge?.explanation}`}</p>
      )}
    </div>
  );
}

function WholeScenario({ scenario }: { scenario: Scenario }): ReactNode {
  const marks = itemMarker(scenario);
  return (
    <div className="flex flex-col gap-3">
      <TaskCard prompt={scenario.prompt} recipient={recipientOf(scenario)} marks={marks} />
      <MarkLegend />
      <ScenarioApps state={scenario.state} marks={marks} />
    </div>
  );
}
