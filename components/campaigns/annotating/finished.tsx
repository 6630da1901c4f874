import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/shared/ui/button";
import { EmptyState } from "@/components/shared/ui/states";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import { plural } from "@/lib/core/shared/format";
import type { QueueState } from "./use-queue";

const ENDINGS: Record<Queue["status"], { title: string; outlook: string }> = {
  open: {
    title: "Nothing is left for you",
    outlook: "More can turn up later, if someone else leaves theirs unfinished.",
  },
  paused: {
    title: "This campaign is paused",
    outlook: "It hands out no items until a researcher resumes it.",
  },
  closed: { title: "This campaign is closed", outlook: "It takes no more answers." },
};

/** What an annotator sees when there is no item for them. */
export function Finished({ state: { queue, back, resume } }: { state: QueueState }): ReactNode {
  const closed = queue.status === "closed";
  const { title, outlook } = ENDINGS[queue.status];
  return (
    <EmptyState
      title={title}
      action={
        <>
          <ButtonLink variant="primary" href="/annotate">
            My queue
          </ButtonLink>
          {back && !closed && <Button onClick={back}>Back to my last item</Button>}
          {!closed && <Button onClick={resume}>Look again</Button>}
        </>
      }
    >
      You answered {plural(queue.progress.done, "item")}. {outlook}
    </EmptyState>
  );
}
