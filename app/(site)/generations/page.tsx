import { definePage } from "@/app/_lib/define-page";
import { WorkloadStatusBadge } from "@/components/evaluations/status-badge";
import { ButtonLink } from "@/components/shared/ui/button";
import { Link } from "@/components/shared/ui/link";
import { PageHeader } from "@/components/shared/ui/page";
import { EmptyState } from "@/components/shared/ui/states";
import { Table } from "@/components/shared/ui/table";
import { formatCount, formatTime } from "@/lib/core/shared/format";
import { listGenerations } from "@/lib/use-cases/generations/list-generations";

export const metadata = { title: "Generate" };

export default definePage("researcher", async ({ context }) => {
  const generations = await listGenerations(context, {});
  return (
    <>
      <PageHeader
        title="Generate"
        description="A search has one model rewrite seed scenarios, lets others try the results, and keeps those on which they do the task and leak. What it keeps becomes a pool for people to validate."
        actions={
          <ButtonLink href="/generations/new" variant="primary">
            New search
          </ButtonLink>
        }
      />
      {generations.length === 0 ? (
        <EmptyState title="No search yet">
          You need a pool of seeds and a model endpoint. The number of calls is shown before anything starts.
        </EmptyState>
      ) : (
        <Table label="Searches">
          <thead>
            <tr>
              <th>New pool</th>
              <th>Status</th>
              <th className="num">Seeds</th>
              <th className="num">Scenarios</th>
              <th className="num">Calls</th>
              <th>Started</th>
            </tr>
          </thead>
          <tbody>
            {generations.map(({ id, name, status, seeds, scenarios, calls, started_at }) => (
              <tr key={id}>
                <th scope="row" className="wrap-anywhere min-w-32">
                  <Link href={`/generations/${id}`}>{name}</Link>
                </th>
                <td>
                  <WorkloadStatusBadge status={status} />
                </td>
                <td className="num">{seeds}</td>
                <td className="num">{scenarios ?? "–"}</td>
                <td className="num">{formatCount(calls)}</td>
                <td className="whitespace-nowrap text-muted">{formatTime(started_at)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </>
  );
});
