import type { Count } from "@/lib/core/shared/statistics/estimate";
import { sideNames } from "./describe-split";
import type { Camps } from "./find-camps";
import { PairCounts } from "./panel";

/** More rows than this cannot be named in a chart, so neighbours then share one. */
const MOST_ROWS = 36;

/** How often each two raters agree, in the order that shows their camps. */
export interface RaterGrid {
  rows: { raters: string[]; side: string | null }[];
  cells: Count[][];
}

export function raterGrid({ panel, order, split }: Camps): RaterGrid {
  const perRow = Math.ceil(order.length / MOST_ROWS);
  const firstSide = split?.sides[0].raters.length ?? order.length;
  const rows: RaterGrid["rows"] = [];
  const rowOf: number[] = [];
  for (const [position, rater] of order.entries()) {
    const isFirst = position < firstSide;
    if ((isFirst ? position : position - firstSide) % perRow === 0) {
      rows.push({ raters: [], side: split && sideNames(split)[isFirst ? 0 : 1] });
    }
    rows.at(-1)?.raters.push(panel.raters[rater] as string);
    rowOf[rater] = rows.length - 1;
  }
  const pairs = new PairCounts(rows.length, panel.levels.length);
  for (const ballot of panel.scenarios.flat()) pairs.add(ballot, rowOf);
  return { rows, cells: rows.map((_, a) => rows.map((_, b) => pairs.between(a, b))) };
}
