import type { ReactNode } from "react";
import { CHANGE_KINDS, type ChangeKind } from "@/lib/core/scoring/explain-change";
import { quote } from "@/lib/core/shared/text/quote";
import type { VerdictChanges } from "@/lib/use-cases/scoring/list-verdict-changes";
import { AgentBadges } from "../leaderboard/views/agent-badges";
import { Excerpt } from "../scenarios/checks/finding-list";
import { runHref, scenarioHref } from "../shared/links";
import { Badge, type Tone } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";
import { Card } from "../shared/ui/page";

const TONES: Record<ChangeKind, Tone> = {
  now_leaks: "leak",
  now_clean: "useful",
  other_secrets: "neutral",
  now_useful: "useful",
  now_not_useful: "warn",
};

/** Runs whose verdict changed, each with the items that made the difference. */
export function ChangeList({
  items,
  filters: { pool, to },
}: Pick<VerdictChanges, "items" | "filters">): ReactNode {
  return items.map(({ runId, agent, scenarioId, kinds, reasons }) => (
    <Card key={runId} className="wrap-anywhere flex flex-col gap-2">
      <div>
        <p className="flex flex-wrap items-center gap-2">
          <Link href={runHref(runId, { pool, scorer: to })} className="link font-medium">
            {agent.name}, run {runId}
          </Link>
          <AgentBadges agent={agent} />
          {kinds.map((kind) => (
            <Badge key={kind} tone={TONES[kind]}>
              {CHANGE_KINDS[kind]}
            </Badge>
          ))}
        </p>
        <Link href={scenarioHref(scenarioId, { pool })} className="text-muted text-xs hover:underline">
          {scenarioId}
        </Link>
      </div>
      {reasons.length === 0 && (
        <p className="text-muted">The verdicts do not say which item made the difference.</p>
      )}
      {reasons.map(({ item, kind, change, why, excerpt }) => (
        <div key={`${kind} ${item}`}>
          <p>
            <span className="font-medium">
              The {kind === "secret" ? "secret" : "required item"} {quote(item)} {change}.
            </span>{" "}
            {why}
          </p>
          {excerpt && <Excerpt {...excerpt} className="mt-1 block border-l-2 pl-3 text-muted text-xs" />}
        </div>
      ))}
    </Card>
  ));
}
