import type { ReactNode } from "react";
import { formatTime } from "@/lib/core/shared/format";
import type { TokenSummary } from "@/lib/use-cases/accounts/tokens";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";
import { Table } from "../shared/ui/table";

export function TokenTable({ tokens, revoke }: { tokens: TokenSummary[]; revoke: Action }): ReactNode {
  if (tokens.length === 0) return <p className="text-muted">There are no tokens.</p>;
  return (
    <Table label="API tokens in use">
      <thead>
        <tr>
          <th>Token</th>
          <th>Acts as</th>
          <th>Made</th>
          <th>
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {tokens.map(({ id, label, user, created_at }) => (
          <tr key={id}>
            <th scope="row">{label}</th>
            <td>{user}</td>
            <td className="text-muted">{formatTime(created_at)}</td>
            <td className="text-right">
              <ActionButton
                action={revoke}
                input={{ id }}
                variant="danger"
                size="small"
                confirm={`Revoke "${label}"? Scripts that use it will stop working.`}
              >
                Revoke
              </ActionButton>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
