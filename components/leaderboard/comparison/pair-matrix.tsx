import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/shared/ui/link";
import { Table } from "@/components/shared/ui/table";
import type { NamedAgent } from "@/lib/core/runs/agent-names";
import { groupBy } from "@/lib/core/shared/group-by";
import type { PairRecord } from "@/lib/formats/leaderboard/comparison/api";
import { differs } from "@/lib/formats/leaderboard/comparison/tables";
import { formatCell } from "@/lib/formats/shared/tables/format-cell";

const KEPT_END = 8;

interface Props {
  agents: NamedAgent[];
  /** In the order of `agents`, each with the agents after it. */
  pairs: PairRecord[];
  hrefOf(rows: Pick<PairRecord, "a" | "b">): string;
}

/** Every pair at a glance: a triangle of gaps, with the ones that survive the correction filled in. */
export function PairMatrix({ agents, pairs, hrefOf }: Props): ReactNode {
  const withEarlier = groupBy(pairs, ({ b }) => b);
  return (
    <Table label="Gaps between all pairs" className="w-auto! text-xs">
      <thead>
        <tr>
          <th scope="col">Agent, best first</th>
          {agents.slice(0, -1).map(({ rowId, name }, index) => (
            <th key={rowId} scope="col" title={name} className="px-0! text-center">
              {index + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {agents.map(({ rowId, name }, index) => (
          <tr key={rowId} className="border-0!">
            <th scope="row" title={name} className="sticky left-0 bg-surface normal-nums py-1! align-middle!">
              <span className="flex max-w-36 whitespace-pre sm:max-w-72">
                <span className="mr-2 w-4 shrink-0 text-right text-muted">{index + 1}</span>
                {/* A long name gives way in the middle, since its end is what tells it from the next. */}
                <span className="overflow-hidden text-ellipsis">{name.slice(0, -KEPT_END)}</span>
                {name.slice(-KEPT_END)}
              </span>
            </th>
            {withEarlier.get(rowId)?.map((pair) => (
              <td key={pair.a} className="p-px! align-middle!">
                <Link
                  href={hrefOf({ a: pair.b, b: pair.a })}
                  title={`${pair.b_name} against ${pair.a_name}: ${differs(pair) ? "differs" : "no clear difference"}, Holm p ${formatCell(pair.p_holm, "p")}`}
                  className={clsx(
                    "block w-9 rounded-sm py-1 text-center hover:outline-1",
                    differs(pair) ? "bg-accent-soft font-semibold text-accent" : "text-muted",
                  )}
                >
                  {gapText(pair)}
                </Link>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** The row's agent is `b`, so this is `b` minus `a`, in whole points. A star marks a difference without colour. */
function gapText(pair: PairRecord): string {
  if (pair.difference === null) return "–";
  const points = Math.round(Math.abs(pair.difference) * 100);
  const sign = points === 0 ? "" : pair.difference < 0 ? "+" : "−";
  return `${sign}${points}${differs(pair) ? "*" : ""}`;
}
