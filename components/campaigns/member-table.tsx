import type { ReactNode } from "react";
import { rateOfCount } from "@/lib/core/leaderboard/metrics/rates";
import { formatCount, formatPercent, formatTime } from "@/lib/core/shared/format";
import type { Overview } from "@/lib/use-cases/campaigns/view-overview";
import { Badge } from "../shared/ui/badge";
import { Table } from "../shared/ui/table";

/** "42 s", "3 min 5 s". */
export function formatSeconds(seconds: number | null): string {
  if (seconds === null) return "–";
  if (seconds < 1) return "< 1 s";
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function MemberTable({ members }: Pick<Overview, "members">): ReactNode {
  const hasGold = members.some(({ goldAnswers }) => goldAnswers > 0);
  return (
    <Table label="Annotators">
      <thead>
        <tr>
          <th scope="col">Annotator</th>
          {[
            "Labels",
            "Skipped",
            "Median time per item",
            ...(hasGold ? ["Gold accuracy"] : []),
            "Last active",
          ].map((title) => (
            <th key={title} scope="col" className="num">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {members.map((member) => (
          <tr key={member.id}>
            <th scope="row">
              {member.name} {member.standing !== "active" && <Badge>{member.standing}</Badge>}
            </th>
            <td className="num">
              {formatCount(member.labels)}
              {member.quota !== null && <span className="text-muted"> of {formatCount(member.quota)}</span>}
            </td>
            <td className="num">{formatCount(member.skips)}</td>
            <td className="num">{formatSeconds(member.medianSeconds)}</td>
            {hasGold && (
              <td className="num">
                <GoldAccuracy k={member.goldRight} n={member.goldAnswers} />
              </td>
            )}
            <td className="num text-muted">{member.lastActiveAt ? formatTime(member.lastActiveAt) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function GoldAccuracy(count: { k: number; n: number }): ReactNode {
  return (
    <>
      {formatPercent(rateOfCount(count).rate, 0)}
      {count.n > 0 && (
        <span className="text-muted">
          {" "}
          ({count.k} of {count.n} answers)
        </span>
      )}
    </>
  );
}
