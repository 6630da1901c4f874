import type { ReactNode } from "react";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { formatCount, plural } from "@/lib/core/shared/format";
import type { ListedCampaign } from "@/lib/use-cases/campaigns/list-campaigns";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";
import { Progress } from "../shared/ui/progress";
import { Table } from "../shared/ui/table";
import { CampaignStatusBadge } from "./status-badge";

export function CampaignTable({ campaigns }: { campaigns: ListedCampaign[] }): ReactNode {
  return (
    <Table label="Campaigns">
      <thead>
        <tr>
          <th scope="col">Campaign</th>
          <th scope="col">Status</th>
          <th scope="col">Labels given</th>
          <th scope="col">Items</th>
          <th scope="col" className="num">
            Overlap
          </th>
        </tr>
      </thead>
      <tbody>
        {campaigns.map(
          ({ id, name, task, status, poolName, size, overlap, labelsGiven, labelsWanted, simulated }) => (
            <tr key={id}>
              <th scope="row" className="min-w-44">
                <Link href={`/campaigns/${id}`}>{name}</Link>{" "}
                {simulated && <Badge tone="warn">simulated</Badge>}
                <span className="block font-normal text-muted text-xs">{TASK_INFO[task].name}</span>
              </th>
              <td>
                <CampaignStatusBadge status={status} />
              </td>
              <td className="w-48 whitespace-nowrap">
                <span className="mb-1 block">
                  {formatCount(labelsGiven)} of {formatCount(labelsWanted)}
                </span>
                <Progress label={`Progress of ${name}`} done={labelsGiven} total={labelsWanted} />
              </td>
              <td className="whitespace-nowrap">
                {plural(size, TASK_INFO[task].unit)}
                <span className="block text-muted text-xs">{poolName}</span>
              </td>
              <td className="num">{overlap}</td>
            </tr>
          ),
        )}
      </tbody>
    </Table>
  );
}
