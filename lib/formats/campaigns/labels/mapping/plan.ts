import { atPosition, flagsOf, type Mapping } from "@/lib/core/campaigns/labels/reading";
import { AppError } from "@/lib/core/shared/errors";
import { quote } from "@/lib/core/shared/text/quote";
import { REASONS } from "../layouts/layout";
import { quoteSome, refuse } from "../raw-label";
import { columnKey, nameKey } from "../spelling";

/** The part that each column plays, by position. */
export interface Plan {
  /** What each of the `values` columns stands for. */
  each: "question" | "annotator" | "item";
  values: number[];
  item: number[];
  annotator?: number;
  question?: number;
  kind?: number;
  comment?: number;
  /** Why a column was left out. */
  reasons: Map<number, string>;
  warnings: string[];
}

/** A refusal to choose between readings of a file. Each of the `choices` would settle it. */
export class Ambiguity extends AppError {
  constructor(
    readonly reason: string,
    readonly choices: Mapping[],
    otherwise = "",
  ) {
    const ways = [...choices.slice(0, 4).map(flagsOf), otherwise].filter(Boolean);
    super("invalid_input", `${reason} Say how to read it: ${ways.join(", or ")}`);
  }
}

/** A plan as far as the user has made it. `each` is open until their flags imply it. */
export type Given = Omit<Plan, "each"> & Partial<Pick<Plan, "each">>;

export function givenPlan(header: readonly string[], mapping: Mapping): Given {
  const used = new Map<number, string>();
  const find = (flag: string, names: readonly string[] | string = []): number[] =>
    [...new Set([names].flat().flatMap((name) => columnsNamed(header, name, flag)))].map((column) => {
      const other = used.get(column);
      if (other) refuse(`${quote(header[column] ?? "")} cannot be both --${other} and --${flag}.`);
      used.set(column, flag);
      return column;
    });
  const one = (flag: string, name: string | undefined): number | undefined => {
    const [column, second] = find(flag, name);
    return second === undefined ? column : refuse(`--${flag} takes one column.`);
  };
  const [label, raters] = [find("label", mapping.label), find("raters", mapping.raters)];
  if (raters.length > 0 && (label.length > 0 || mapping.annotator || mapping.raters_in_rows)) {
    refuse(
      "A table has either a column for each annotator (--raters), or its annotators in rows (--annotator, --label, --raters-in-rows).",
    );
  }
  return {
    each: mapping.raters_in_rows ? "item" : raters.length > 0 ? "annotator" : undefined,
    values: [...label, ...raters],
    item: find("item", mapping.item),
    annotator: one("annotator", mapping.annotator),
    question: one("question", mapping.question),
    reasons: new Map(find("ignore", mapping.ignore).map((column) => [column, REASONS.asked])),
    warnings: [],
  };
}

/** MTurk's `Answer.leak` answers the question `leak`. */
export function withoutPrefix(name: string): string {
  return name.replace(/^(Answer|Input)\./, "");
}

function columnsNamed(header: readonly string[], name: string, flag: string): number[] {
  if (header.includes(name)) return [header.indexOf(name)];
  const positions = atPosition(name, header.length);
  if (positions) return positions;
  for (const keyOf of [nameKey, columnKey, (text: string) => columnKey(withoutPrefix(text))]) {
    const key = keyOf(name);
    const found = [...header.keys()].filter((index) => key && keyOf(header[index] ?? "") === key);
    if (found.length === 1) return found;
  }
  return refuse(`--${flag}: no column is named ${quote(name)}. There are ${quoteSome(header)}.`);
}

/** The columns that have no part yet, and were not left out. */
export function freeColumns(header: readonly string[], plan: Given): number[] {
  const taken = new Set([
    ...plan.values,
    ...plan.item,
    plan.annotator,
    plan.question,
    plan.kind,
    plan.comment,
  ]);
  return [...header.keys()].filter((column) => !taken.has(column) && !plan.reasons.has(column));
}
