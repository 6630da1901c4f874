import { toType } from "@/lib/core/campaigns/labels/reading";
import { groupBy } from "@/lib/core/shared/group-by";
import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { isDescriptive } from "../columns";
import type { Table } from "../find-table";
import { withoutPrefix } from "../mapping/plan";
import { Profile } from "../mapping/profile";
import { quoteSome, refuse } from "../raw-label";
import { setLabel } from "../spelling";
import {
  cellOf,
  type Entry,
  entriesOf,
  firstOf,
  type Layout,
  leftOut,
  REASONS,
  type Tool,
  tableOf,
} from "./layout";

const isAnswer = (name: string): boolean => /^Answer\./i.test(name);

export function isMturk(header: readonly string[]): boolean {
  return (
    header.some(isAnswer) &&
    firstOf(header, "workerid") !== undefined &&
    firstOf(header, "hitid") !== undefined
  );
}

/** A batch's results: a row for each assignment, with `Input.` before what was shown and `Answer.` before what was said. */
export function readMturk(found: Table): Layout {
  const status = cellOf(found, firstOf(found.header, "assignmentstatus"));
  // The requester fills in this column to reject work, and uploads the file again.
  const rejection = cellOf(found, firstOf(found.header, "reject"));
  const rows = found.rows.filter((row) => !/^rejected$/i.test(status(row)) && !rejection(row));
  if (rows.length === 0) refuse("Every assignment was rejected.");
  const table = tableOf(
    withOptionsJoined(
      entriesOf({ ...found, rows })
        .map(withPlainAnswers)
        .map(withFormSpread),
    ),
  );
  const { header } = table;
  const profile = new Profile(table);
  const reasons = new Map<string, string>();
  const answers = [...header.keys()].filter((column) => {
    const name = profile.name(column);
    if (!isAnswer(name) || profile.isEmpty(column) || isDescriptive(withoutPrefix(name))) return false;
    if (profile.isStructured(column)) reasons.set(name, "it holds lists or objects");
    else if (profile.isFreeText(column)) reasons.set(name, REASONS.text);
    return !reasons.has(name);
  });
  const hit = firstOf(header, "hitid");
  // An input that names the item also joins the HITs in which it was posted again.
  const input = firstOf(header, "inputitem", "inputitemid");
  return {
    ...table,
    warnings: leftOut(found.rows.length - rows.length, "rejected assignment"),
    tool: {
      name: "mturk",
      item: input && table.rows.every(cellOf(table, input)) ? input : hit,
      annotator: firstOf(header, "workerid"),
      comment: firstOf(header, "answercomment", "answercomments", "answerfeedback"),
      labels: profile.names(answers),
      reasons,
      doubt: severalItems(header, answers),
    },
  };
}

/** A field that was left empty holds `{}`, and several ticked boxes have `|` between them. */
function withPlainAnswers(entry: Entry): Entry {
  for (const [name, value] of entry.fields) {
    if (!isAnswer(name)) continue;
    if (value === "{}") entry.fields.set(name, "");
    else if (/\S\|\S/.test(value) && !/^[[{]/.test(value)) entry.fields.set(name, setLabel(value.split("|")));
  }
  return entry;
}

/** A crowd form can put all of its answers into one cell, as JSON. */
function withFormSpread({ place, fields }: Entry): Entry {
  const parsed = parseJson(fields.get("Answer.taskAnswers") || "null");
  const [form] = "value" in parsed ? [parsed.value].flat() : [];
  if (!isJsonObject(form)) return { place, fields };
  const spread = (name: string, value: Json): void => {
    if (isJsonObject(value))
      for (const [key, nested] of Object.entries(value)) spread(`${name}.${key}`, nested);
    else if (!Array.isArray(value)) fields.set(name, String(value ?? ""));
    else
      fields.set(
        name,
        value.some((part) => typeof part === "object") ? JSON.stringify(value) : setLabel(value.map(String)),
      );
  };
  fields.delete("Answer.taskAnswers");
  spread("Answer", form);
  return { place, fields };
}

/** A crowd form gives each radio button a column of true and false, and a classifier's answer the ending `.label`. */
function withOptionsJoined(entries: readonly Entry[]): Entry[] {
  const names = new Set(entries.flatMap(({ fields }) => [...fields.keys()].filter(isAnswer)));
  const parts = (name: string): string[] => /^(Answer\.[^.]+)\.(.+)$/.exec(name)?.slice(1) ?? [];
  const isTick = (name: string): boolean =>
    entries.every(({ fields }) => /^(true|false|)$/i.test(fields.get(name)?.trim() ?? ""));
  for (const [question, columns] of groupBy(names, (name) => parts(name)[0])) {
    if (question === undefined || names.has(question)) continue;
    const [only = ""] = columns;
    const isClassifier = columns.length === 1 && /\.labels?$/.test(only);
    if (!isClassifier && !(columns.length > 1 && columns.every(isTick))) continue;
    for (const { fields } of entries) {
      const ticked = columns
        .filter((name) => /true/i.test(fields.get(name) ?? ""))
        .map((name) => parts(name)[1] ?? "");
      fields.set(question, isClassifier ? (fields.get(only) ?? "") : setLabel(ticked));
      for (const name of columns) fields.delete(name);
    }
  }
  return [...entries];
}

/** Numbered inputs with numbered answers are several items in one HIT, or several questions about all of them. */
function severalItems(header: readonly string[], answers: readonly number[]): Tool["doubt"] {
  const stemOf = (name = ""): string => name.replace(/\d+/g, "#");
  const inputs = groupBy(
    header.filter((name) => /^Input\./.test(name)),
    stemOf,
  );
  const sizes = new Set([...inputs.values()].map(({ length }) => length));
  const groups = [...groupBy(answers, (column) => stemOf(header[column])).values()].filter(
    ({ length }) => length > 1 && sizes.has(length),
  );
  const [first] = groups;
  if (!first) return undefined;
  return {
    reason: `${quoteSome(first.map((column) => header[column] ?? ""))} could be several items in one HIT, or several questions about it.`,
    choices: [
      ...groups.slice(0, 3).map((group) => ({ raters_in_rows: true, label: toType(header, group) })),
      { label: toType(header, answers) },
    ],
  };
}
