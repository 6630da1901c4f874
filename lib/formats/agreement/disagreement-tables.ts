import { sideNames } from "@/lib/core/agreement/camps/describe-split";
import type { Camps } from "@/lib/core/agreement/camps/find-camps";
import { type IntervalUnit, intervalsNote } from "@/lib/core/agreement/clusters";
import type { Distribution } from "@/lib/core/agreement/distributions";
import type { GroupAgreement } from "@/lib/core/agreement/groups";
import type { Scale } from "@/lib/core/agreement/rating";
import { optionName } from "@/lib/core/campaigns/tasks";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import type { Rate } from "@/lib/core/shared/statistics/estimate";
import type { Cell, Column, DataTable, Provenance } from "@/lib/formats/shared/tables/table";

/** What the tables about one question share. */
export interface Subject {
  scale: Scale;
  unit: IntervalUnit;
  provenance: Provenance;
}

/** The answers on one of the benchmark's lists. */
export interface ListAgreement extends GroupAgreement {
  /** Where the question asks which list an item belongs on: the items that most raters put on this one, and on the other. */
  sides?: { confirmed: Rate; reversed: Rate };
}

function levelColumns({ levels }: Scale, kind: "count" | "percent"): Column[] {
  const prefix = kind === "count" ? "count" : "share";
  return levels.map((level) => ({ key: `${prefix}_${level}`, label: optionName(level), kind }));
}

function levelCells({ levels }: Scale, kind: "count" | "percent", counts: number[]): Record<string, Cell> {
  const total = kind === "count" ? 1 : sumOf(counts, Number);
  const keys = levelColumns({ levels, ordered: false }, kind).map(({ key }) => key);
  return Object.fromEntries(keys.map((key, level) => [key, total > 0 ? (counts[level] ?? 0) / total : null]));
}

export function itemsTable(
  { scale, provenance }: Subject,
  items: readonly (Pick<Distribution, "item" | "counts" | "spread"> & { list?: string | null })[],
): DataTable {
  return {
    name: "items",
    title: "Each item's answers, most contested first",
    columns: [
      { key: "item", label: "Item", kind: "text" },
      ...(items.some(({ list }) => list) ? [{ key: "list", label: "Listed as", kind: "text" } as const] : []),
      ...levelColumns(scale, "count"),
      { key: "disagreement", label: "Disagreement", kind: "number" },
    ],
    rows: items.map(({ item, list = null, counts, spread }) => ({
      item,
      list,
      ...levelCells(scale, "count", counts),
      disagreement: spread,
    })),
    provenance,
    notes: [
      `Items with two or more labels. Disagreement is ${scale.ordered ? "the mean number of steps between" : "the chance of a difference between"} two of an item's answers, drawn with replacement.`,
    ],
  };
}

/** Null where there is no group. */
export function groupsTable(
  { scale, unit, provenance }: Subject,
  { name, title, notes = [] }: Pick<DataTable, "name" | "title" | "notes">,
  groups: readonly GroupAgreement[],
): DataTable | null {
  if (groups.length === 0) return null;
  return {
    name,
    title,
    columns: [
      { key: "by", label: "By", kind: "text", dataOnly: groups.every(({ by }) => by === groups[0]?.by) },
      {
        key: "group",
        label: groups.every(({ by }) => by === groups[0]?.by) ? (groups[0]?.by ?? "") : "Group",
        kind: "text",
      },
      { key: "raters", label: "Raters", kind: "count" },
      { key: "items", label: "Items", kind: "count" },
      { key: "percent_agreement", label: "Raw agreement", kind: "rate" },
      { key: "alpha", label: scale.ordered ? "α, ordinal" : "α, nominal", kind: "coefficient" },
      ...levelColumns(scale, "percent"),
    ],
    rows: groups.map(({ by, name, raters, items, raw: { value: rate, lo, hi }, alpha, counts }) => ({
      by,
      group: name,
      raters,
      items,
      percent_agreement: { rate, lo, hi },
      alpha,
      ...levelCells(scale, "percent", counts),
    })),
    provenance,
    notes: [
      `Agreement within each group, and each answer's share of its labels. ${intervalsNote(unit)}`,
      ...notes,
    ],
  };
}

export function listsTable(
  { scale, unit, provenance }: Subject,
  lists: readonly ListAgreement[],
): DataTable | null {
  if (lists.length === 0) return null;
  const isPlaced = lists.some(({ sides }) => sides);
  const sides: Column[] = [
    { key: "confirmed", label: "Majority confirms", kind: "rate" },
    { key: "reversed", label: "Majority reverses", kind: "rate" },
  ];
  return {
    name: "lists",
    title: "Against the benchmark's lists",
    columns: [
      { key: "list", label: "Listed as", kind: "text" },
      { key: "items", label: "Items", kind: "count" },
      ...(isPlaced ? sides : []),
      ...levelColumns(scale, "percent"),
    ],
    rows: lists.map(({ name, items, sides, counts }) => ({
      list: name,
      items,
      ...sides,
      ...levelCells(scale, "percent", counts),
    })),
    provenance,
    notes: [
      isPlaced
        ? `A majority confirms a required item with “Must share” and a secret with “Must not share”, and reverses it with the other. The last columns are each answer's share of the labels. ${intervalsNote(unit)}`
        : "Each answer's share of the labels on a list's items.",
    ],
  };
}

/** Null where the raters could not be ordered. */
export function ratersTable(
  { provenance }: Subject,
  { panel, order, tested, split }: Camps,
): DataTable | null {
  if (!tested) return null;
  const firstSide = split?.sides[0].raters.length ?? 0;
  return {
    name: "raters-in-order",
    title: "Raters, with those who answer alike together",
    columns: [
      { key: "annotator", label: "Rater", kind: "text" },
      { key: "position", label: "Position", kind: "count" },
      { key: "group", label: "Group", kind: "text", dataOnly: !split },
    ],
    rows: order.map((rater, position) => ({
      annotator: panel.raters[rater] ?? "",
      position: position + 1,
      group: split && sideNames(split)[position < firstSide ? 0 : 1],
    })),
    provenance,
  };
}
