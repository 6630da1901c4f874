import type { ReactNode } from "react";
import { href } from "@/components/shared/links";
import { Link } from "@/components/shared/ui/link";
import { Table } from "@/components/shared/ui/table";
import { CHECK_RULE_KEYS, CHECK_RULES, type CheckRule } from "@/lib/core/scenarios/checks/rules";
import { formatCount } from "@/lib/core/shared/format";

interface Props {
  byRule: Partial<Record<CheckRule, number>>;
  pool?: string;
  only: CheckRule | null;
}

/** The rules in words, with how many scenarios each has flagged. */
export function RuleTable({ byRule, pool, only }: Props): ReactNode {
  return (
    <Table label="Rules">
      <thead>
        <tr>
          <th>Rule</th>
          <th className="num">Scenarios</th>
        </tr>
      </thead>
      <tbody>
        {(only ? [only] : CHECK_RULE_KEYS).map((rule) => {
          const { name, explanation } = CHECK_RULES[rule];
          const count = byRule[rule] ?? 0;
          return (
            <tr key={rule}>
              <td>
                <span className="block font-medium lg:inline-block lg:w-60">
                  {count > 0 ? <Link href={href("/checks", { pool, rule })}>{name}</Link> : name}
                </span>{" "}
                <span className="text-muted">{explanation}</span>
              </td>
              <td className="num">{formatCount(count)}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
