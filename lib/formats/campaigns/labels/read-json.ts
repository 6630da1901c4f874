import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { findColumns } from "./columns";
import { isArgillaRecord, readArgillaRecords } from "./layouts/argilla";
import { isLabelStudioTask, readLabelStudio } from "./layouts/label-studio";
import { type Layout, tableOf } from "./layouts/layout";
import { cellText, isNested, readNested } from "./layouts/nested";
import { isPotatoRecord, readPotatoRecords } from "./layouts/potato";
import { layoutOfTool } from "./layouts/recognise";
import { refuse } from "./raw-label";

/** A tool's export, or a list of records, which is read like the table that it stands for. */
export function layoutOfJson(text: string): Layout {
  const values = valuesIn(text).map((value, _, all) => (all.length === 1 ? unfolded(value) : value));
  const [only = null] = values.length === 1 ? values : [];
  if (isNested(only) && !Object.values(only).some(isArgillaRecord) && !("responses" in only))
    return readNested(only);
  const records = (values.length === 1 ? recordsIn(only) : values).map((record, index) =>
    isJsonObject(record) ? record : refuse(`record ${index + 1} is not an object.`),
  );
  if (records.length === 0) refuse("The list is empty.");
  if (records.some(isPotatoRecord)) return readPotatoRecords(records);
  if (records.some(isArgillaRecord)) return readArgillaRecords(records);
  const listsLabels = records.some((record) => labelsListedIn(record).length > 0);
  if (!listsLabels && records.some(isLabelStudioTask)) return readLabelStudio(records);

  const table = tableOf(
    records.flatMap((record, index) => {
      const { annotations: _, ...about } = record;
      const rows = listsLabels
        ? labelsListedIn(record).map(({ id: _, ...label }) => ({ ...about, ...label }))
        : [record];
      return rows.map((row) => ({
        place: `record ${index + 1}`,
        fields: new Map(Object.entries(row).map(([name, value]) => [name, cellText(value)])),
      }));
    }),
  );
  if (table.header.includes("start_offset")) refuse("It holds marked regions, which are not read.");
  return layoutOfTool(table) ?? { ...table, warnings: [] };
}

/** Two levels of keys are not always annotators and items: pandas writes a table so, by column or by row. */
function unfolded(value: Json): Json {
  if (!isNested(value) || Object.values(value).some(isArgillaRecord) || "responses" in value) return value;
  const entries = Object.entries(value);
  const [[name, first] = ["", {}]] = entries;
  if (entries.length === 1 && /^(annotations|labels|ratings|results|data)$/.test(name) && isNested(first))
    return unfolded(first);
  const isHeader = (object: JsonObject): boolean => {
    const { item, annotator, label } = findColumns(Object.keys(object));
    return item !== undefined || (annotator !== undefined && label !== undefined);
  };
  if (isHeader(value)) {
    const rows = new Map<string, [string, Json][]>();
    for (const [column, cells] of entries) {
      for (const [row, cell] of Object.entries(cells)) {
        if (!rows.has(row)) rows.set(row, []);
        rows.get(row)?.push([column, cell]);
      }
    }
    return [...rows.values()].map((cells) => Object.fromEntries(cells));
  }
  if (!isHeader(first)) return value;
  return entries.map(([item, record]) =>
    "item" in findColumns(Object.keys(record)) ? record : { item, ...record },
  );
}

/** `annotations: [{user, label}]`, as early versions of doccano and many data sets have it. */
function labelsListedIn({ annotations }: JsonObject): JsonObject[] {
  return (Array.isArray(annotations) ? annotations : [])
    .filter(isJsonObject)
    .filter(
      (one) => !("result" in one || "completed_by" in one) && "annotator" in findColumns(Object.keys(one)),
    );
}

/** A list, an object that wraps one, records by their ids, a list for each column, or a single record. */
function recordsIn(value: Json): Json[] {
  if (!isJsonObject(value)) return [value].flat();
  const list = value.labels ?? value.tasks;
  if (Array.isArray(list)) return list;
  const fields = Object.entries(value);
  if (isNested(value) && !("responses" in value)) return Object.values(value);
  const [[, first] = []] = fields;
  const isColumn = ([, column]: [string, Json]): boolean =>
    Array.isArray(first) && Array.isArray(column) && column.length === first.length;
  if (!Array.isArray(first) || fields.length < 2 || !fields.every(isColumn)) return [value];
  return first.map((_, row) =>
    Object.fromEntries(fields.map(([name, column]) => [name, (column as Json[])[row] ?? null])),
  );
}

/** The one value of a JSON file, or each of JSON Lines. */
function valuesIn(text: string): Json[] {
  const whole = parseJson(text);
  if ("value" in whole) return [whole.value];
  const lines = text.split(/\r\n?|\n/).map((line) => (line.trim() === "" ? null : parseJson(line)));
  const first = lines.find(Boolean);
  if (!first || "problem" in first) {
    refuse(`line ${text.slice(0, whole.offset).split("\n").length} ${whole.problem}.`);
  }
  return lines.flatMap((line, index) => {
    if (line && "problem" in line) refuse(`line ${index + 1} ${line.problem}.`);
    return line ? [line.value] : [];
  });
}
