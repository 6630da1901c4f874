import type { ReactNode } from "react";
import { ButtonLink } from "@/components/shared/ui/button";
import { Progress } from "@/components/shared/ui/progress";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { formatCount } from "@/lib/core/shared/format";
import { CampaignStatusBadge } from "../status-badge";

export function describeProgress({ done, left }: Queue["progress"]): string {
  return `${formatCount(done)} done, ${left === 0 ? "none" : `up to ${formatCount(left)}`} left`;
}

export function QueueList({ queues }: { queues: Queue[] }): ReactNode {
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {queues.map(({ id, name, task, status, progress }) => {
        const verb = progress.left === 0 ? "Review" : progress.done === 0 ? "Start" : "Continue";
        return (
          <li key={id} className="flex flex-wrap items-center gap-x-6 gap-y-3 p-4">
            <div className="min-w-0 flex-1 basis-56">
              <h2 className="wrap-anywhere font-medium text-base">{name}</h2>
              <p className="text-muted">{TASK_INFO[task].name}</p>
            </div>
            <div className="w-44">
              <p className="mb-1 text-muted text-xs tabular-nums">{describeProgress(progress)}</p>
              <Progress
                label={`Your progress in ${name}`}
                done={progress.done}
                total={progress.done + progress.left}
              />
            </div>
            <div className="flex w-24 justify-end">
              {status === "open" ? (
                <ButtonLink
                  href={`/annotate/${id}`}
                  variant={progress.left > 0 ? "primary" : "secondary"}
                  aria-label={`${verb} ${name}`}
                >
                  {verb}
                </ButtonLink>
              ) : (
                <CampaignStatusBadge status={status} />
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
