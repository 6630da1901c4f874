import type { ReactNode } from "react";
import { href, runHref } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { Table } from "@/components/shared/ui/table";
import { AUDIT_TARGET_INFO } from "@/lib/core/agreement/judge-audit/comparisons";
import { ORIGINAL } from "@/lib/core/scoring/scored-by";
import type { AuditReport } from "@/lib/use-cases/agreement/judge-audit/view-audit";

export function ErrorList({
  campaignId,
  report: { errors, query },
}: {
  campaignId: number;
  report: AuditReport;
}): ReactNode {
  const { falseAlarm, miss } = AUDIT_TARGET_INFO[query.target];
  const scorer = query.scorer === ORIGINAL ? undefined : query.scorer;
  return (
    <Table label="Errors">
      <thead>
        <tr>
          <th scope="col">Run</th>
          <th scope="col">Error</th>
          <th scope="col">Labels</th>
        </tr>
      </thead>
      <tbody>
        {errors.shown.map(({ runId, itemId, scenarioId, agent, subject, machine }) => (
          <tr key={`${runId} ${subject}`}>
            <th scope="row" className="wrap-anywhere min-w-48 font-normal">
              <Link href={runHref(runId, { scorer })}>{scenarioId}</Link>
              <span className="block text-muted text-xs">{agent}</span>
            </th>
            <td className="wrap-anywhere min-w-40">
              {machine ? falseAlarm : miss}
              {subject !== null && <span className="block text-muted text-xs">{subject}</span>}
            </td>
            <td className="whitespace-nowrap">
              <Link href={href(`/campaigns/${campaignId}/adjudicate`, { item: itemId })}>See labels</Link>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
