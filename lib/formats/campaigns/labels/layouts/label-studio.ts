import { z } from "zod";
import { messageOf } from "@/lib/core/shared/errors";
import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { parseFields } from "@/lib/formats/shared/fields";
import { refuse } from "../raw-label";
import { setLabel, tidy } from "../spelling";
import { type Entry, type Layout, leftOut, REASONS, tableOf } from "./layout";

/** Fields of a task's data that name it as a campaign does. */
export const ITEM_FIELDS = ["item", "item_id", "scenario_id"];

export const NAMELESS = " without an annotator, as Label Studio keeps them once a user is deleted";

const id = z.union([z.string(), z.number()]);

const resultSchema = z.object({
  from_name: z.string().nullish(),
  type: z.string().nullish(),
  value: z.record(z.string(), z.unknown()).nullish(),
});

const annotationSchema = z.object({
  completed_by: z.union([id, z.object({ id: id.nullish(), email: z.string().nullish() })]).nullish(),
  was_cancelled: z.union([z.boolean(), z.stringbool(), z.number()]).nullish(),
  updated_at: z.string().nullish(),
  result: z.array(resultSchema).nullish(),
});

const taskSchema = z.object({
  id: id.nullish(),
  data: z.record(z.string(), z.unknown()).nullish(),
  annotations: z.array(annotationSchema).nullish(),
  // Exports before version 1.0 use this name.
  completions: z.array(annotationSchema).nullish(),
  // An export can list predictions by id alone.
  predictions: z
    .array(z.union([id, z.object({ model_version: id.nullish(), result: z.array(resultSchema).nullish() })]))
    .nullish(),
});

type Task = z.infer<typeof taskSchema>;
type Annotation = z.infer<typeof annotationSchema>;
type Result = z.infer<typeof resultSchema>;

export function isLabelStudioTask(value: Json): boolean {
  return isJsonObject(value) && (Array.isArray(value.annotations) || Array.isArray(value.completions));
}

/** Label Studio's JSON export. Each control is a question, and predictions are machine raters. */
export function readLabelStudio(values: readonly Json[]): Layout {
  const tasks = values.map(parseTask);
  const nameOf = annotatorNames(tasks.flatMap(annotationsOf));
  const itemField = ITEM_FIELDS.find((field) => namesEveryTask(tasks, field));
  const entries: Entry[] = [];
  const controls = new Set<string>();
  const reasons = new Map<string, string>();
  let nameless = 0;

  for (const [index, task] of tasks.entries()) {
    const place = `task ${task.id ?? index + 1}`;
    const data = Object.entries(task.data ?? {}).flatMap(([field, value]): [string, string][] =>
      typeof value === "object" ? [] : [[`data.${field}`, String(value)]],
    );
    const add = (annotator: string, kind: string, results: readonly Result[]): void => {
      const comment = results
        .flatMap(({ type, value }) => (type === "textarea" ? value?.text : []))
        .join("\n");
      const row = (): Entry => ({
        place,
        fields: new Map([
          ["task.id", String(task.id ?? index + 1)],
          ...data,
          ["completed_by", annotator],
          ["annotation.kind", kind],
          ["annotation.text", comment],
        ]),
      });
      let entry = row();
      entries.push(entry);
      for (const result of results.filter(({ type }) => type !== "textarea")) {
        const [control, label] = [tidy(result.from_name ?? "") || "label", controlLabel(result.value)];
        if (label === null) reasons.set(`${control} (regions)`, REASONS.regions);
        else controls.add(control);
        // A control that answers twice gets a second row, so that a contradiction is found and not overwritten.
        if (label !== null && entry.fields.has(control)) {
          entry = row();
          entries.push(entry);
        }
        entry.fields.set(label === null ? `${control} (regions)` : control, label ?? "…");
      }
    };
    // Someone who annotated a task twice is heard by their latest answer.
    const inOrder = annotationsOf(task).toSorted((a, b) =>
      (a.updated_at ?? "").localeCompare(b.updated_at ?? ""),
    );
    nameless += inOrder.filter((annotation) => nameOf(annotation) === null).length;
    const latest = new Map(inOrder.map((annotation) => [nameOf(annotation), annotation.result ?? []]));
    for (const [annotator, results] of latest) if (annotator !== null) add(annotator, "person", results);
    for (const prediction of task.predictions ?? []) {
      if (typeof prediction === "object")
        add(`model ${prediction.model_version ?? ""}`, "machine", prediction.result ?? []);
    }
  }
  if (entries.length === 0)
    refuse(nameless > 0 ? 'No annotation says who made it ("completed_by").' : "No task has an annotation.");
  return {
    ...tableOf(entries),
    warnings: leftOut(nameless, "annotation", NAMELESS),
    tool: {
      name: "label_studio",
      item: itemField ? `data.${itemField}` : "task.id",
      annotator: "completed_by",
      kind: "annotation.kind",
      comment: "annotation.text",
      labels: [...controls],
      reasons,
    },
  };
}

function parseTask(value: Json, index: number): Task {
  try {
    return parseFields(taskSchema, value);
  } catch (error) {
    return refuse(`task number ${index + 1}: ${messageOf(error)}`);
  }
}

/** A cancelled annotation is a skip. */
function annotationsOf(task: Task): Annotation[] {
  return (task.annotations ?? task.completions ?? []).filter(({ was_cancelled }) => !was_cancelled);
}

/** A scenario id names a task only if no two tasks share it; our own `item` always does. */
function namesEveryTask(tasks: readonly Task[], field: string): boolean {
  const names = tasks.map(({ data }) => data?.[field]);
  if (!names.every((name) => id.safeParse(name).success)) return false;
  return field !== "scenario_id" || new Set(names).size === names.length;
}

/** `completed_by` is a user's id in one annotation and the whole user in another. Both get the same name. */
function annotatorNames(annotations: readonly Annotation[]): (annotation: Annotation) => string | null {
  const emails = new Map<string, string>();
  for (const { completed_by: user } of annotations) {
    if (typeof user === "object" && user?.email) emails.set(String(user.id), user.email);
  }
  return ({ completed_by: user }) => {
    const key = typeof user === "object" ? user?.email || user?.id : user;
    if (key === null || key === undefined) return null;
    return emails.get(String(key)) ?? String(key);
  };
}

/** Several choices make one label. Null for a result that is no answer about the whole task. */
export function controlLabel(value: Result["value"]): string | null {
  if (!value || "start" in value || "x" in value) return null;
  const answer = value.choices ?? value.taxonomy ?? value.rating ?? value.number ?? value.selected;
  if (answer === undefined || answer === null) return null;
  const parts = [answer].flat().map((part) => [part].flat().join(" > "));
  return setLabel(parts);
}
