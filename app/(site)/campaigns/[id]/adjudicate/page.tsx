import { definePage } from "@/app/_lib/define-page";
import { ItemReview } from "@/components/campaigns/adjudication/item-review";
import { ReviewQueue } from "@/components/campaigns/adjudication/review-queue";
import { href } from "@/components/shared/links";
import { ButtonLink } from "@/components/shared/ui/button";
import { EmptyState } from "@/components/shared/ui/states";
import { listForReview } from "@/lib/use-cases/campaigns/adjudication/list-decisions";
import { viewItem } from "@/lib/use-cases/campaigns/adjudication/view-item";
import { acceptUnanimousAction, adjudicateItemAction } from "../../actions";

export const metadata = { title: "Adjudicate" };

export default definePage<{ id: string }>("researcher", async ({ context, params, query }) => {
  const input = { ...query, ...params };
  if (query.item) {
    const review = await viewItem(context, input);
    if (!review) {
      const anyway = href(`/campaigns/${params.id}/adjudicate`, { item: query.item, anyway: "true" });
      return (
        <EmptyState
          title="This item is in your own queue"
          action={<ButtonLink href={anyway}>Show it anyway</ButtonLink>}
        >
          Once you have seen the others' answers, you can no longer label it. Answer it under My queue first.
        </EmptyState>
      );
    }
    return <ItemReview id={Number(params.id)} review={review} adjudicate={adjudicateItemAction} />;
  }
  return (
    <ReviewQueue
      list={await listForReview(context, input)}
      paged={Boolean(query.cursor)}
      acceptUnanimous={acceptUnanimousAction}
    />
  );
});
