import type { ReactNode } from "react";
import { runsHref } from "@/components/shared/links";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { Link } from "@/components/shared/ui/link";
import { Notice } from "@/components/shared/ui/notice";
import { plural } from "@/lib/core/shared/format";
import type { AgentReport } from "@/lib/use-cases/leaderboard/agents/view-agent";

/** Whether an agent's re-runs replace each other or are samples, and, with `change`, the way to switch. */
export function RerunsNotice({
  report: { agent, reruns },
  change,
}: {
  report: AgentReport;
  change: Action | null;
}): ReactNode {
  const { count, areSamples } = reruns;
  if (count === 0 && !areSamples) return null;
  return (
    <Notice
      title={
        areSamples
          ? "Its re-runs count as samples"
          : `${plural(count, "older run does", "older runs do")} not count`
      }
    >
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p className="flex-1 basis-80">
          {areSamples
            ? "Every run of a scenario counts, in every pool, and a new run adds a sample."
            : "This agent ran some scenarios again, and the newest run replaced the others. If they were repeated tries of the same thing, they are samples and should all count."}{" "}
          <Link href={runsHref({ agent: agent.rowId, superseded: true })}>See all its runs</Link>
        </p>
        {change && (
          <ActionButton action={change} input={{ row_id: agent.rowId, as_samples: !areSamples }}>
            {areSamples ? "Count only the newest" : "Count re-runs as samples"}
          </ActionButton>
        )}
      </div>
    </Notice>
  );
}
