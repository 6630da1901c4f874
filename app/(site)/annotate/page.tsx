import { definePage } from "@/app/_lib/define-page";
import { QueueList } from "@/components/campaigns/annotating/queue-list";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { listQueues } from "@/lib/use-cases/campaigns/annotating/list-queues";
import { userOf } from "@/lib/use-cases/shared/context";
import { UnsavedAnswers } from "./unsaved-answers";

export const metadata = { title: "My queue" };

export default definePage("member", async ({ context }) => {
  const queues = await listQueues(context, {});
  return (
    <div className="flex max-w-4xl flex-col gap-5">
      <PageHeader
        title="My queue"
        description="The campaigns that ask for your judgement. Each answer is saved as you give it, so you can stop at any time."
      />
      <UnsavedAnswers queues={queues} userId={userOf(context).id} />
      {queues.length > 0 ? (
        <QueueList queues={queues} />
      ) : (
        <EmptyState title="Nothing to annotate yet">
          A campaign appears here once a researcher adds you to it.
        </EmptyState>
      )}
    </div>
  );
});
