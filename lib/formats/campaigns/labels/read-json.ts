import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { type LabelFile, refuse } from "./raw-label";
import { isLabelStudioTask, readLabelStudio } from "./read-label-studio";
import { readTable } from "./read-table";

/** Label Studio's export, or a list of flat records, which is read like the table that it stands for. */
export function readJsonLabels(text: string): LabelFile {
  const records = recordsIn(text);
  if (records.some(isLabelStudioTask)) return readLabelStudio(records);
  if (records.length === 0) refuse("The list is empty.");
  const objects = records.map((record, index) =>
    isJsonObject(record) ? record : refuse(`record ${index + 1} is not an object.`),
  );
  const names = [...new Set(objects.flatMap((record) => Object.keys(record)))];
  const rows = objects.map((record, index) => ({
    place: `record ${index + 1}`,
    cells: names.map((name) => (typeof record[name] === "object" ? "" : String(record[name] ?? ""))),
  }));
  return readTable([{ place: "record 1", cells: names }, ...rows]);
}

/** A list, an object that wraps one, a single task, or JSON Lines. */
function recordsIn(text: string): Json[] {
  const whole = parseJson(text);
  if ("value" in whole) {
    const { value } = whole;
    const list = isJsonObject(value) ? (value.labels ?? value.tasks) : value;
    return Array.isArray(list) ? list : [value];
  }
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
