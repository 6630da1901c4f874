import { isJsonObject } from "@/lib/core/shared/json";
import { parseJson } from "@/lib/formats/shared/json/parse";
import { isDescriptive } from "../columns";
import type { Table } from "../find-table";
import { Profile } from "../mapping/profile";
import { quoteSome } from "../raw-label";
import { columnKey, setLabel } from "../spelling";
import { controlLabel, ITEM_FIELDS, NAMELESS } from "./label-studio";
import { cellOf, firstOf, type Layout, leftOut, REASONS } from "./layout";

const OWN = /^(id|annotator|annotationid|createdat|updatedat|leadtime|agreement|wascancelled)$/;

export function isLabelStudioTable(header: readonly string[]): boolean {
  return ["annotation_id", "annotator", "id"].every((name) => firstOf(header, columnKey(name)));
}

/** Label Studio's CSV and JSON-MIN put a task's data and its controls side by side, and do not say which is which. */
export function readLabelStudioTable(found: Table): Layout {
  const { header } = found;
  const [id, annotator] = [firstOf(header, "id"), firstOf(header, "annotator")];
  const [task, who, when] = [
    cellOf(found, id),
    cellOf(found, annotator),
    cellOf(found, firstOf(header, "updatedat")),
  ];
  const annotation = cellOf(found, firstOf(header, "annotationid"));
  const inOrder = found.rows.filter(who).sort((a, b) => when(a).localeCompare(when(b)));
  // Someone who annotated a task twice is heard by their latest answer. Without times, a contradiction is refused.
  const latest = new Set(new Map(inOrder.map((row) => [`${task(row)}\n${who(row)}`, row])).values());
  const reasons = new Map<string, string>();
  const controls = new Set<number>();
  const rows = found.rows
    .filter((row) => latest.has(row) || (who(row) && !when(row)))
    .map(({ place, cells }) => ({
      place,
      cells: cells.map((cell, column) => {
        const label = /^[[{]/.test(cell) ? answerIn(cell) : undefined;
        if (label === null) reasons.set(header[column] ?? "", REASONS.regions);
        else if (label !== undefined) controls.add(column);
        return label ?? cell;
      }),
    }));

  const profile = new Profile({ header, rows });
  const tasks = rows.map(task);
  const item = ITEM_FIELDS.find(
    (name) =>
      header.includes(name) &&
      rows.every(cellOf(found, name)) &&
      profile.areAlike(header.indexOf(name), header.indexOf(id ?? "")),
  );
  const comment = firstOf(header, "comment", "comments", "notes");
  const open = [...header.keys()].filter((column) => {
    const name = profile.name(column);
    if (OWN.test(columnKey(name)) || name === item || reasons.has(name) || profile.isEmpty(column))
      return false;
    if (controls.has(column)) return true;
    if (profile.isFreeText(column) || profile.isStructured(column)) reasons.set(name, REASONS.text);
    return !reasons.has(name);
  });
  const certain = open.filter((column) => controls.has(column) || profile.variesWithin(tasks, column));
  const same = open.filter((column) => !certain.includes(column) && !isDescriptive(profile.name(column)));
  const warnings = leftOut(
    found.rows.filter((row) => annotation(row) && !who(row)).length,
    "annotation",
    NAMELESS,
  );
  if (certain.length > 0 && same.length > 0) {
    for (const name of profile.names(same)) reasons.set(name, "no annotators differ on it");
    warnings.push(
      `No annotators differ on ${quoteSome(profile.names(same))}, so it was taken for the task's data. If it is a control, name it with --label.`,
    );
  }
  const doubt = {
    reason: `No annotators differ on ${quoteSome(profile.names(same))}, so each could be a control or the task's data.`,
    choices: profile.names(same).map((name) => ({ label: [name] })),
  };
  return {
    header,
    rows,
    warnings,
    tool: {
      name: "label_studio_table",
      item: item ?? id,
      annotator,
      comment,
      labels: profile.names(certain.length > 0 ? certain : same),
      reasons,
      ...(certain.length === 0 && same.length > 1 && { doubt }),
    },
  };
}

/** The label in a control's JSON. Null for marked regions, and undefined for anything else. */
function answerIn(cell: string): string | null | undefined {
  const parsed = parseJson(cell);
  const values = "value" in parsed ? [parsed.value].flat().filter(isJsonObject) : [];
  if (values.some((value) => "start" in value || "x" in value || "points" in value)) return null;
  const labels = values.flatMap((value) => controlLabel(value) ?? []);
  return labels.length > 0 ? setLabel(labels) : undefined;
}
