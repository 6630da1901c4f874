import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { ownQuestions } from "@/lib/core/campaigns/questions/question";
import { groupBy } from "@/lib/core/shared/group-by";
import { csvText } from "@/lib/formats/shared/tables/to-csv";
import {
  type CampaignFacts,
  campaignColumns,
  type Field,
  LABEL_COLUMNS,
  PERSONAL_COLUMNS,
} from "./export-columns";
import { OWN_QUESTIONS } from "./own-questions";

type Columns = Record<string, (label: LabelRow) => Field>;

const ALL_COLUMNS = { ...LABEL_COLUMNS, ...PERSONAL_COLUMNS };

/** One row for each label, with all that `import` needs to read it back. */
export function labelsCsv(campaign: CampaignFacts, labels: readonly LabelRow[]): string {
  const facts = campaignColumns(campaign);
  const repeated = `,${csvText([Object.values(facts)])}`;
  const columns = columnsFor(campaign, labels);
  return csvText([[...Object.keys(columns), ...Object.keys(facts)]]) + csvLines(columns, labels, repeated);
}

/**
 * A researcher's questions are too long to repeat on every row. They stand on the first row of each rater and of
 * each question, so that a file which is filtered by either keeps them.
 */
function columnsFor(campaign: CampaignFacts, labels: readonly LabelRow[]): Columns {
  const own = ownQuestions(campaign);
  if (own.length === 0) return ALL_COLUMNS;
  const text = JSON.stringify(own);
  const firstRows = new Set(
    [groupBy(labels, ({ annotator }) => annotator), groupBy(labels, ({ question }) => question)].flatMap(
      (groups) => [...groups.values()].map(([first]) => first),
    ),
  );
  return { ...ALL_COLUMNS, [OWN_QUESTIONS]: (row) => (firstRows.has(row) ? text : "") };
}

export function labelsJson(campaign: CampaignFacts, labels: readonly LabelRow[]): string {
  const cells = Object.entries(columnsFor(campaign, labels));
  // A reader takes the records alone, and needs the task to make sense of a researcher's questions.
  if (ownQuestions(campaign).length > 0) cells.push(["task", () => campaign.task]);
  const records = labels.map((label) => ({
    ...Object.fromEntries(cells.map(([name, cell]) => [name, cell(label)])),
    missed_secrets: label.missedSecrets,
  }));
  return `${JSON.stringify({ ...campaignColumns(campaign), labels: records })}\n`;
}

/** Without comments and times. The caller has replaced the names. */
export function anonymousLabelsCsv(labels: readonly LabelRow[]): string {
  const columns = { ...LABEL_COLUMNS, source: (row: LabelRow) => row.source };
  return csvText([Object.keys(columns)]) + csvLines(columns, labels, "\n");
}

/** Several times faster than `csvText` on every row: most cells need no quoting, and the others repeat. */
function csvLines(columns: Columns, labels: readonly LabelRow[], ending: string): string {
  const quoted = new Map<string, string>();
  const write = (field: Field): string | undefined => {
    if (typeof field !== "string" || /^(\w[^",\r\n]*)?$/.test(field)) return String(field ?? "");
    if (!quoted.has(field)) quoted.set(field, csvText([[field]]).slice(0, -1));
    return quoted.get(field);
  };
  const cells = Object.values(columns);
  return labels.map((label) => cells.map((cell) => write(cell(label))).join(",") + ending).join("");
}
