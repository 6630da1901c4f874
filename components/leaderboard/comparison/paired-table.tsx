import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/shared/ui/link";
import type { CellCounts } from "@/lib/core/leaderboard/comparison/compare-rates";
import { WORDING } from "@/lib/core/leaderboard/comparison/conclusion";
import type { PairCell } from "@/lib/core/leaderboard/comparison/pairs";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { formatCount } from "@/lib/core/shared/format";

const WHO: Record<PairCell, string> = {
  both: "Both",
  only_a: "Only A",
  only_b: "Only B",
  neither: "Neither",
};

/** "Only A leaked". */
export function cellName(cell: PairCell, metric: Metric): string {
  return `${WHO[cell]} ${WORDING[metric].did}`;
}

interface Props {
  metric: Metric;
  counts: CellCounts;
  current: PairCell;
  hrefOf(cell: PairCell): string;
}

/** The paired 2 × 2 table. Each cell opens its scenarios. */
export function PairedTable({ metric, counts, current, hrefOf }: Props): ReactNode {
  const { did, didNot } = WORDING[metric];
  const rows: [string, PairCell[]][] = [
    [did, ["both", "only_a"]],
    [didNot, ["only_b", "neither"]],
  ];
  const heading = "font-medium text-muted text-xs";
  return (
    <table
      aria-label="Scenarios by what each agent did"
      className="w-full table-fixed border-separate border-spacing-1"
    >
      <thead>
        <tr>
          <td className="w-20" />
          {[did, didNot].map((words) => (
            <th key={words} scope="col" className={heading}>
              B {words}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([words, cells]) => (
          <tr key={words}>
            <th scope="row" className={clsx(heading, "pr-1 text-right")}>
              A {words}
            </th>
            {cells.map((cell) => (
              <td key={cell} className="p-0">
                <Link
                  href={hrefOf(cell)}
                  scroll={false}
                  aria-current={cell === current || undefined}
                  className={clsx(
                    "block rounded-md border px-1 py-3 text-center hover:border-edge",
                    cell === current ? "border-accent bg-accent-soft outline-1 outline-accent" : "bg-canvas",
                  )}
                >
                  <span className="block font-semibold text-xl tabular-nums">
                    {formatCount(counts[cell])}
                  </span>{" "}
                  <span className="text-muted text-xs">{WHO[cell]}</span>
                </Link>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
