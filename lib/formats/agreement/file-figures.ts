import { againstOthers, type Confusion, confusionOf, pairsWithOthers } from "@/lib/core/agreement/breakdown";
import { campsReading } from "@/lib/core/agreement/camps/describe-split";
import { findCamps } from "@/lib/core/agreement/camps/find-camps";
import { type RaterGrid, raterGrid } from "@/lib/core/agreement/camps/rater-grid";
import { type IntervalUnit, withIntervalUnit } from "@/lib/core/agreement/clusters";
import { distributionsOf } from "@/lib/core/agreement/distributions";
import {
  agreementByQuestion,
  countsForAgreement,
  type FileQuestion,
  type QuestionAgreement,
  questionsOfFile,
} from "@/lib/core/agreement/questions";
import { byName } from "@/lib/core/agreement/rating";
import { ratersOf } from "@/lib/core/campaigns/campaign";
import type { ReadAs } from "@/lib/core/campaigns/labels/reading";
import { formatCount } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { describeReading } from "@/lib/formats/campaigns/labels/describe-reading";
import { type RawLabel, refuse } from "@/lib/formats/campaigns/labels/raw-label";
import { columnKey, nameKey } from "@/lib/formats/campaigns/labels/spelling";
import type { DataTable, Provenance } from "@/lib/formats/shared/tables/table";
import { annotatorTable, coefficientTable, machineTable, summaryTable } from "./agreement-tables";
import { agreementProvenance, type FileStudy, SIMULATED_LABELS } from "./campaign-provenance";
import { itemsTable } from "./disagreement-tables";

const ITEMS_SHOWN = 10;

// Beyond these, a figure cannot be read, or takes more memory than a page is worth. The coefficients have no such limits.
const MOST_ITEMS_LISTED = 20_000;
const MOST_LEVELS = 30;
const MOST_PAIRS = 2_000_000;

/** A file's agreement: every question in brief, and one in depth. */
export interface FileFigures {
  questions: { key: string; agreement: QuestionAgreement }[];
  /** The position of the question in depth. */
  shown: number;
  unit: IntervalUnit;
  /** What the raters are called. */
  people: string;
  provenance: Provenance;
  summary: DataTable;
  coefficients: DataTable;
  machines: DataTable | null;
  annotators: DataTable | null;
  confusion: Confusion | null;
  split: string | null;
  grid: RaterGrid | null;
  items: {
    levels: readonly string[];
    rated: number;
    contested: number;
    first: { item: string; counts: number[] }[];
    table: DataTable;
  } | null;
}

export function fileStudy(name: string, labels: readonly RawLabel[], readAs: ReadAs): FileStudy {
  const kind = columnKey("rater_kind");
  const simulated = labels.some(({ detail }) => nameKey(detail?.(kind) ?? "") === "simulated");
  const provenance = [
    { label: "File", value: name },
    { label: "Reading", value: describeReading(readAs).join("; ") },
    ...(simulated ? [{ label: "Made-up labels", value: SIMULATED_LABELS }] : []),
  ];
  return { questions: [], simulated, provenance };
}

export function fileFigures(
  name: string,
  read: readonly RawLabel[],
  readAs: ReadAs,
  { levels, unit, show }: { levels?: readonly string[]; unit: IntervalUnit; show: number },
): FileFigures {
  const study = fileStudy(name, read, readAs);
  const labels = withIntervalUnit(read, unit);
  const agreements = agreementByQuestion(labels, levels);
  const all = questionsOfFile(labels, levels);
  const shown = show < all.length ? show : 0;
  const question = all[shown] ?? refuse("The file holds free text only, on which agreement is not measured.");
  return {
    questions: [...agreements].map(([key, agreement]) => ({ key, agreement })),
    shown,
    unit,
    people: ratersOf(study).people,
    summary: summaryTable(study, agreements, unit),
    coefficients: coefficientTable(study, agreements, unit),
    machines: machineTable(study, agreements, unit),
    ...inDepth(study, question, unit),
  };
}

function inDepth(
  study: FileStudy,
  question: FileQuestion,
  unit: IntervalUnit,
): Pick<FileFigures, "provenance" | "annotators" | "confusion" | "split" | "grid" | "items"> {
  const provenance = [...agreementProvenance(study, unit), { label: "Question", value: question.key }];
  const people = question.labels.filter(countsForAgreement);
  const scale = question.scale ?? {
    levels: [...new Set(people.map(({ label }) => label))].sort(byName),
    ordered: false,
  };
  const pairs = sumOf(
    [...groupBy(people, ({ item }) => item).values()],
    ({ length }) => length * (length - 1),
  );
  const [canPair, canList] = [
    pairs > 0 && pairs <= MOST_PAIRS,
    pairs > 0 && scale.levels.length <= MOST_LEVELS,
  ];
  const camps = canPair ? findCamps(people, scale) : null;
  const distributions = canList ? distributionsOf(people, scale) : [];
  const contested = distributions.filter(({ spread }) => spread > 0);
  const table = itemsTable({ scale, unit, provenance }, distributions.slice(0, MOST_ITEMS_LISTED));
  if (distributions.length > MOST_ITEMS_LISTED)
    table.notes?.push(
      `These are the first ${formatCount(MOST_ITEMS_LISTED)} of ${formatCount(distributions.length)}.`,
    );
  return {
    provenance,
    annotators: canPair
      ? annotatorTable(study, new Map([[question.key, againstOthers(people, people, scale)]]), unit)
      : null,
    confusion:
      canPair && canList
        ? confusionOf([...pairsWithOthers(people, people).values()].flat(), scale.levels)
        : null,
    split: camps?.tested ? campsReading(camps, { people: ratersOf(study).people }) : null,
    grid: camps?.tested ? raterGrid(camps) : null,
    items: canList
      ? {
          levels: scale.levels,
          rated: distributions.length,
          contested: contested.length,
          first: contested.slice(0, ITEMS_SHOWN).map(({ item, counts }) => ({ item, counts })),
          table,
        }
      : null,
  };
}
