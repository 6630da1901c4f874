import { judgedName, type LabelRow } from "@/lib/core/campaigns/labels/label-row";
import type { Db } from "@/lib/db/shared/client";
import { readItems } from "../read-items";
import { readLabels } from "./read-labels";

/** A campaign's counted labels, a row for each rater and question. Practice and gold items are left out. */
export async function readLabelRows(db: Db, campaignId: number): Promise<LabelRow[]> {
  const items = await readItems(db, campaignId);
  const labels = await readLabels(db, campaignId);
  const rows: LabelRow[] = [];
  for (const { id, name, scenarioId, runId, questions } of items) {
    // Made once, so that every label of an item shares one string.
    const names = questions.map(({ subject }) => judgedName(name, subject));
    for (const { answers, ...given } of labels.get(id) ?? []) {
      questions.forEach(({ question, subject }, index) => {
        const label = answers[index];
        if (label)
          rows.push({
            item: names[index] as string,
            question,
            label,
            scenarioId,
            runId,
            subject,
            ...given,
          });
      });
    }
  }
  return rows;
}
