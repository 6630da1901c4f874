import { quoteList } from "@/lib/core/shared/text/quote";
import { atPosition, byPosition, type Mapping, type ReadAs } from "./reading";

/** The parts that someone can give a column. Each is a field of a `Mapping`. */
export const PARTS = {
  item: "Item",
  annotator: "Annotator",
  question: "Question",
  label: "Label",
  raters: "One annotator's labels",
  ignore: "Left out",
} as const;

export type Part = keyof typeof PARTS;

/** A column's part cannot stand beside these, so giving it takes them from the other columns. */
const RIVALS: Partial<Record<Part, Part[]>> = {
  annotator: ["annotator", "raters"],
  question: ["question"],
  label: ["raters"],
  raters: ["annotator", "label"],
};

function columnsIn(header: readonly string[], names: readonly string[] | string | null = null): number[] {
  return [names ?? []]
    .flat()
    .flatMap((name) =>
      header.includes(name) ? header.indexOf(name) : (atPosition(name, header.length) ?? []),
    );
}

/** Each column's part: as the file was read or, where it was not, as far as the mapping says. */
export function partsOf(header: readonly string[], mapping: Mapping, readAs: ReadAs | null): (Part | null)[] {
  const source = readAs ? { ...readAs, ignore: mapping.ignore } : mapping;
  const parts: (Part | null)[] = header.map(() => null);
  for (const part of Object.keys(PARTS) as Part[])
    for (const column of columnsIn(header, source[part])) parts[column] = part;
  return parts;
}

/** It goes by position, which keeps an address short. */
function mappingOf(parts: readonly (Part | null)[], inRows: boolean): Mapping {
  const of = (wanted: Part): string[] =>
    byPosition([...parts.keys()].filter((index) => parts[index] === wanted));
  return {
    item: of("item"),
    annotator: of("annotator")[0],
    question: of("question")[0],
    label: of("label"),
    raters: of("raters"),
    raters_in_rows: inRows,
    ignore: of("ignore"),
  };
}

/** The mapping that gives one column a part, and keeps the others'. */
export function withPart(
  parts: readonly (Part | null)[],
  inRows: boolean,
  column: number,
  part: Part,
): Mapping {
  const kept = parts.map((own) => (own && RIVALS[part]?.includes(own) ? null : own));
  return mappingOf(kept.with(column, part), inRows && part !== "raters");
}

/** Turning a table round swaps what its rows and its columns of labels stand for. */
export function withRatersInRows(parts: readonly (Part | null)[], inRows: boolean): Mapping {
  const isWide = parts.includes("raters");
  const named = parts.indexOf("item");
  const turn = (part: Part | null, column: number): Part | null => {
    if (!inRows) return part === "label" ? "raters" : part === "annotator" ? "item" : part;
    return part === "raters" ? "label" : isWide && column === named ? "annotator" : part;
  };
  return mappingOf(parts.map(turn), inRows);
}

/** A choice that settles a doubt, on top of what was said before. */
export function withChoice(header: readonly string[], mapping: Mapping, choice: Mapping): Mapping {
  const parts = partsOf(header, choice, null);
  const inRows = Boolean(choice.raters_in_rows ?? (mapping.raters_in_rows && !choice.raters));
  const rivals = new Set(parts.flatMap((part) => (part ? [part, ...(RIVALS[part] ?? [])] : [])));
  if (inRows) rivals.add("raters");
  const earlier = partsOf(header, mapping, null).map((part) => (part && rivals.has(part) ? null : part));
  return mappingOf(
    parts.map((part, column) => part ?? earlier[column] ?? null),
    inRows,
  );
}

/** A mapping in words. */
export function describeChoice(header: readonly string[], choice: Mapping): string {
  const parts = partsOf(header, choice, null);
  const say = (part: Part, one: string, several: string): string[] => {
    const names = header.filter((_, column) => parts[column] === part);
    if (names.length === 0) return [];
    const list =
      names.length > 4 ? `${quoteList(names.slice(0, 1))} and ${names.length - 1} more` : quoteList(names);
    return [`${list} ${names.length > 1 ? several : one}`];
  };
  return [
    ...(choice.raters_in_rows ? ["Each row is an annotator"] : []),
    ...say("item", "names the item", "name the item"),
    ...say("annotator", "names the annotator", ""),
    ...say("label", "holds the labels", "hold the labels"),
    ...say("raters", "is an annotator", "are annotators"),
  ].join("; ");
}
