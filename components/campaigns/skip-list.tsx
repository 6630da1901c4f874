import type { ReactNode } from "react";
import type { Overview } from "@/lib/use-cases/campaigns/view-overview";
import { Link } from "../shared/ui/link";

export function SkipList({ campaign, skips }: Pick<Overview, "campaign" | "skips">): ReactNode {
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {skips.map(({ id, itemId, item, annotator, reason }) => (
        <li key={id} className="wrap-anywhere px-4 py-2.5">
          <p>{reason}</p>
          <p className="text-muted text-xs">
            {annotator}, on <Link href={`/campaigns/${campaign.id}/adjudicate?item=${itemId}`}>{item}</Link>
          </p>
        </li>
      ))}
    </ul>
  );
}
