import { definePage } from "@/app/_lib/define-page";
import { viewQueue } from "@/lib/use-cases/campaigns/annotating/list-queues";
import { userOf } from "@/lib/use-cases/shared/context";
import { ConnectedScreen } from "./connected-screen";

export const metadata = { title: "Annotate" };

export default definePage<{ id: string }>("member", async ({ context, params }) => {
  const queue = await viewQueue(context, params);
  return <ConnectedScreen queue={queue} userId={userOf(context).id} />;
});
