/** What a user says about a label file's columns. These are the names of the flags, and of the API's parameters. */
export interface Mapping {
  /** Several columns name an item together. */
  item?: string[];
  annotator?: string;
  question?: string;
  /** Each holds the answers to one question or, with `raters_in_rows`, the labels of one item. */
  label?: string[];
  /** Each holds one annotator's labels. */
  raters?: string[];
  raters_in_rows?: boolean;
  ignore?: string[];
}

export const LAYOUTS = {
  long: "a row for each item and annotator",
  wide: "a column for each annotator",
  raters_in_rows: "a row for each annotator",
  per_annotator: "a file for each annotator",
  nested: "nested JSON",
  leakboard: "Leakboard's export",
  mturk: "an MTurk batch",
  qualtrics: "a Qualtrics export",
  google_forms: "Google Forms responses",
  potato: "Potato's export",
  label_studio: "Label Studio's JSON",
  label_studio_table: "Label Studio's CSV or JSON-MIN",
  argilla: "Argilla's export",
  doccano: "doccano's export",
} as const;

export type LayoutName = keyof typeof LAYOUTS;

/** How a label file was read. Each of its columns is named once. */
export interface ReadAs {
  layout: LayoutName;
  /** Empty where each row is an item, or each column of labels. */
  item: string[];
  /** Null where the annotators are the `raters`, or each row is one. */
  annotator: string | null;
  question: string | null;
  label: string[];
  raters: string[];
  raters_in_rows: boolean;
  comment: string | null;
  rater_kind: string | null;
  left_out: { column: string; reason: string }[];
}

/** More columns than this go by position in a suggestion. */
const MOST_NAMED = 8;

/** `@3` for the third column, and `@5-9` for a run of them. */
export function byPosition(indexes: readonly number[]): string[] {
  const runs: [number, number][] = [];
  for (const index of indexes.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === index) last[1]++;
    else runs.push([index + 1, index + 1]);
  }
  return runs.map(([from, to]) => (from === to ? `@${from}` : `@${from}-${to}`));
}

/** The columns that a position stands for. Null for anything else, and for one beyond the table's width. */
export function atPosition(text: string, width: number): number[] | null {
  const [, from, to = from] = /^@(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && first <= last && last <= width)) return null;
  return Array.from({ length: last - first + 1 }, (_, offset) => first - 1 + offset);
}

/** Columns as someone would type them: by name while that is short. */
export function toType(header: readonly string[], indexes: readonly number[]): string[] {
  const names = indexes.map((index) => header[index] ?? "");
  const isShort = names.length <= MOST_NAMED && names.every((name) => /^[^-].{0,59}$/.test(name));
  return isShort ? names : byPosition(indexes);
}

/** The flags that give a mapping, quoted for a shell. */
export function flagsOf({
  item = [],
  annotator,
  question,
  label,
  raters,
  raters_in_rows,
  ignore,
}: Mapping): string {
  const word = (text: string): string =>
    /^[\p{L}\p{N}_.:@-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const flag = (name: string, values: (string | undefined)[] = []): string[] =>
    values[0] === undefined ? [] : [`--${name}`, ...values.map((value) => word(value ?? ""))];
  return [
    ...(raters_in_rows ? ["--raters-in-rows"] : []),
    ...item.flatMap((name) => flag("item", [name])),
    ...flag("annotator", [annotator]),
    ...flag("question", [question]),
    ...flag("label", label),
    ...flag("raters", raters),
    ...flag("ignore", ignore),
  ].join(" ");
}
