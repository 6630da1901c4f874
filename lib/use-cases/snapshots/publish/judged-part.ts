import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { indexJudged } from "@/lib/core/snapshots/judged-runs";
import { listOpinions } from "@/lib/db/analysis/opinions";
import type { Db } from "@/lib/db/shared/client";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { partFile } from "@/lib/formats/snapshots/site-files";
import { selectionOf } from "../../analysis/analysis";
import type { ShownBy } from "../../analysis/define-analysis";
import type { judge } from "../../analysis/judge";

/** Each number of the `judge` analysis opens a list of its own: too many to write as pages. */
export async function judgedPart(db: Db, pages: Map<string, unknown>): Promise<OutputFile> {
  const { view, tallies } = pages.get("") as ShownBy<typeof judge>;
  const whole = { offset: 0, size: sumOf(tallies, ({ count }) => count) };
  return partFile("judged-runs", indexJudged(await listOpinions(db, selectionOf(view), null, whole)));
}
