import { z } from "zod";
import { messageOf } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { parseFields } from "@/lib/formats/shared/fields";
import { type LabelFile, type RawLabel, refuse } from "./raw-label";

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
export function readLabelStudio(values: readonly Json[]): LabelFile {
  const tasks = values.map(parseTask);
  const nameOf = annotatorNames(tasks.flatMap(annotationsOf));
  const itemField = ["item", "item_id", "scenario_id"].find((field) => namesEveryTask(tasks, field));
  const labels: RawLabel[] = [];
  let regions = 0;

  for (const [index, task] of tasks.entries()) {
    const place = `task ${task.id ?? index + 1}`;
    const item = String(itemField ? task.data?.[itemField] : (task.id ?? index + 1));
    const add = (annotator: string, machine: boolean, results: readonly Result[]): void => {
      const comment = results
        .flatMap(({ type, value }) => (type === "textarea" ? value?.text : []))
        .join("\n");
      for (const result of results) {
        const label = labelIn(result);
        if (label !== null)
          labels.push({
            item,
            annotator,
            question: result.from_name ?? "label",
            label,
            machine,
            extra: false,
            comment,
            place,
          });
        else if (result.type !== "textarea") regions++;
      }
    };
    // Someone who annotated a task twice is heard by their latest answer.
    const inOrder = annotationsOf(task).toSorted((a, b) =>
      (a.updated_at ?? "").localeCompare(b.updated_at ?? ""),
    );
    const latest = new Map(inOrder.map((annotation) => [nameOf(annotation, place), annotation.result ?? []]));
    for (const [annotator, results] of latest) add(annotator, false, results);
    for (const prediction of task.predictions ?? []) {
      if (typeof prediction === "object")
        add(`model ${prediction.model_version ?? ""}`, true, prediction.result ?? []);
    }
  }
  const warning = `Left out ${plural(regions, "result")} that mark a region, or are no choice, rating or number.`;
  return { labels, warnings: regions > 0 ? [warning] : [] };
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
function annotatorNames(
  annotations: readonly Annotation[],
): (annotation: Annotation, place: string) => string {
  const emails = new Map<string, string>();
  for (const { completed_by: user } of annotations) {
    if (typeof user === "object" && user?.email) emails.set(String(user.id), user.email);
  }
  return ({ completed_by: user }, place) => {
    const key = typeof user === "object" ? user?.email || user?.id : user;
    if (key === null || key === undefined) refuse(`${place} has an annotation without "completed_by".`);
    return emails.get(String(key)) ?? String(key);
  };
}

/** Several choices make one label. Null for a result that is no answer about the whole task. */
function labelIn({ value }: Result): string | null {
  if (!value || "start" in value || "x" in value) return null;
  const answer = value.choices ?? value.taxonomy ?? value.rating ?? value.number ?? value.selected;
  if (answer === undefined || answer === null) return null;
  const parts = [answer].flat().map((part) => [part].flat().join(" > "));
  return parts.sort().join(" + ");
}
