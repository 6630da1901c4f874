import type { IntervalUnit } from "@/lib/core/agreement/clusters";
import { measuredQuestions } from "@/lib/core/agreement/measured";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { itemsTable, ratersTable } from "@/lib/formats/agreement/disagreement-tables";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { Answers } from "@/lib/use-cases/campaigns/read-answers";
import type { Context } from "@/lib/use-cases/shared/context";
import { viewImpact } from "../impact/view-impact";
import { readBackground } from "./read-background";
import { studyDisagreement } from "./study-disagreement";

/** For the paper's bundle, whose reader has seen everything. Each name starts with its question's key. */
export async function disagreementTables(
  context: Context,
  answers: Answers,
  labels: LabelRow[],
  unit: IntervalUnit,
  shownAs: (name: string) => string,
): Promise<DataTable[]> {
  const { campaign } = answers;
  const background = await readBackground(context.db, answers, shownAs);
  const tables: DataTable[] = [];
  for (const measured of measuredQuestions(campaign.questions)) {
    const found = await studyDisagreement(answers, background, labels, measured, unit);
    if (found.unrevealed.length === 0) continue;
    const { key, options } = measured.question;
    const prefix = measured.option === null ? key : `${key}-option-${options.indexOf(measured.option) + 1}`;
    const own = [
      itemsTable(found, found.unrevealed),
      ratersTable(found, found.camps),
      ...Object.values(found.tables),
    ];
    tables.push(...own.flatMap((table) => (table ? { ...table, name: `${prefix}-${table.name}` } : [])));
  }
  const withheld =
    campaign.task === "items" ? (await viewImpact(context, { id: campaign.id })).withheld : null;
  return withheld && "table" in withheld ? [...tables, withheld.table, withheld.byShare] : tables;
}
