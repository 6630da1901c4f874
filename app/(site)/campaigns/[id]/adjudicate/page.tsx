import { definePage } from "@/app/_lib/define-page";
import { ItemReview } from "@/components/campaigns/adjudication/item-review";
import { ReviewQueue } from "@/components/campaigns/adjudication/review-queue";
import { listForReview } from "@/lib/use-cases/campaigns/adjudication/list-decisions";
import { viewItem } from "@/lib/use-cases/campaigns/adjudication/view-item";
import { acceptUnanimousAction, adjudicateItemAction } from "../../actions";

export const metadata = { title: "Adjudicate" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query }) => {
  const input = { ...query, ...params };
  if (query.item) {
    return (
      <ItemReview
        id={Number(params.id)}
        review={await viewItem(context, input)}
        adjudicate={adjudicateItemAction}
      />
    );
  }
  return (
    <ReviewQueue
      list={await listForReview(context, input)}
      paged={Boolean(query.cursor)}
      acceptUnanimous={acceptUnanimousAction}
    />
  );
});
