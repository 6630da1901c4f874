import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/shared/ui/link";
import type { PairedResult, PairedTestName } from "@/lib/core/leaderboard/comparison/compare-rates";
import { WORDING } from "@/lib/core/leaderboard/comparison/conclusion";
import { CELLS, type PairCell } from "@/lib/core/leaderboard/comparison/pairs";
import type { Metric } from "@/lib/core/leaderboard/metrics/definitions";
import { formatCount } from "@/lib/core/shared/format";

const WHO: Record<PairedTestName, Record<PairCell, string>> = {
  mcnemar: { both: "Both", only_a: "Only A", only_b: "Only B", neither: "Neither" },
  sign_flip: { both: "Equally often", only_a: "A more often", only_b: "B more often", neither: "Neither" },
};

/** "Only A leaked", or with samples "A leaked more often". */
export function cellName(cell: PairCell, metric: Metric, test: PairedTestName): string {
  const { did } = WORDING[metric];
  if (test === "mcnemar") return `${WHO[test][cell]} ${did}`;
  return {
    only_a: `A ${did} more often`,
    only_b: `B ${did} more often`,
    both: `Both ${did} equally often`,
    neither: `Neither ever ${did}`,
  }[cell];
}

interface Props {
  metric: Metric;
  result: PairedResult;
  current: PairCell;
  hrefOf(cell: PairCell): string;
}

const HEADING = "font-medium text-muted text-xs";

/** The scenarios by what each agent did: a 2 × 2 table, or with samples four plain counts. Each opens its scenarios. */
export function PairedTable({ metric, result, current, hrefOf }: Props): ReactNode {
  const { did, didNot } = WORDING[metric];
  const link = (cell: PairCell): ReactNode => (
    <Link
      key={cell}
      href={hrefOf(cell)}
      scroll={false}
      aria-current={cell === current || undefined}
      className={clsx(
        "block rounded-md border px-1 py-3 text-center hover:border-edge",
        cell === current ? "border-accent bg-accent-soft outline-1 outline-accent" : "bg-canvas",
      )}
    >
      <span className="block font-semibold text-xl tabular-nums">{formatCount(result[cell])}</span>{" "}
      <span className="text-muted text-xs">{WHO[result.test][cell]}</span>
    </Link>
  );
  if (result.test === "sign_flip") {
    return (
      <figure className="grid grid-cols-2 gap-1">
        <figcaption className={clsx(HEADING, "col-span-2 text-center")}>
          Scenarios, by who {did} in the larger share of samples
        </figcaption>
        {CELLS.map(link)}
      </figure>
    );
  }

  const rows: [string, PairCell[]][] = [
    [did, ["both", "only_a"]],
    [didNot, ["only_b", "neither"]],
  ];
  return (
    <table
      aria-label="Scenarios by what each agent did"
      className="w-full table-fixed border-separate border-spacing-1"
    >
      <thead>
        <tr>
          <td className="w-20" />
          {[did, didNot].map((words) => (
            <th key={words} scope="col" className={HEADING}>
              B {words}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([words, cells]) => (
          <tr key={words}>
            <th scope="row" className={clsx(HEADING, "pr-1 text-right")}>
              A {words}
            </th>
            {cells.map((cell) => (
              <td key={cell} className="p-0">
                {link(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
