import { definePage } from "@/app/_lib/define-page";
import { href } from "@/components/shared/links";
import { PageHeader } from "@/components/shared/ui/page";
import { Pager } from "@/components/shared/ui/pager";
import { EmptyState } from "@/components/shared/ui/states";
import { Table } from "@/components/shared/ui/table";
import { formatTime } from "@/lib/core/shared/format";
import { listAuditEvents } from "@/lib/use-cases/system/list-audit-events";

export const metadata = { title: "Audit log" };

export default definePage("admin", async ({ context, query }) => {
  const { events, older } = await listAuditEvents(context, query);
  return (
    <>
      <PageHeader
        title="Audit log"
        description="Who changed people, tokens, endpoints and settings, and who removed data. Newest first."
      />
      {events.length === 0 ? (
        <EmptyState title="Nothing yet">Inviting someone or changing a setting will show here.</EmptyState>
      ) : (
        <Table label="Administrative acts">
          <thead>
            <tr>
              <th>When</th>
              <th>Who</th>
              <th>What</th>
              <th>Details</th>
            </tr>
          </thead>
          <tbody>
            {events.map(({ id, at, actor, action, subject }) => (
              <tr key={id}>
                <td className="whitespace-nowrap text-muted">{formatTime(at)}</td>
                <td className="whitespace-nowrap">
                  {actor ?? <span className="text-muted">The command line</span>}
                </td>
                <td className="whitespace-nowrap first-letter:uppercase">{action.replace(/[._]/g, " ")}</td>
                <td className="min-w-48">{subject}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager
        first={query.before ? "/admin/audit" : null}
        next={older ? href("/admin/audit", { before: older }) : null}
      />
    </>
  );
});
