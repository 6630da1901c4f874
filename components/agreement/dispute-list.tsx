import type { ReactNode } from "react";
import { optionName } from "@/lib/core/campaigns/tasks";
import type { Dispute } from "@/lib/use-cases/agreement/view-agreement";
import { href } from "../shared/links";
import { Link } from "../shared/ui/link";
import { Table } from "../shared/ui/table";

export function DisputeList({
  campaignId,
  disputes,
}: {
  campaignId: number;
  disputes: Dispute[];
}): ReactNode {
  return (
    <Table label="Items with most disagreement">
      <thead>
        <tr>
          <th scope="col">Item</th>
          <th scope="col">Labels</th>
        </tr>
      </thead>
      <tbody>
        {disputes.map(({ item, itemId, scenarioId, subject, votes }) => (
          <tr key={item}>
            <th scope="row" className="wrap-anywhere min-w-44 font-normal">
              <Link href={href(`/campaigns/${campaignId}/adjudicate`, { item: itemId })}>
                {subject ?? scenarioId}
              </Link>
              {subject !== null && <span className="block text-muted text-xs">{scenarioId}</span>}
            </th>
            <td className="wrap-anywhere min-w-36">
              {votes.map(({ label, annotators }) => (
                <p key={label}>
                  <span className="font-medium">{optionName(label)}:</span>{" "}
                  <span className="text-muted">{annotators.join(", ")}</span>
                </p>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
