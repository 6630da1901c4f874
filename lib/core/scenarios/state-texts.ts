import type { Json, JsonObject } from "../shared/json";

/** A piece of a scenario's state, with its place in the file: `initial_states.open_todo.items[2]`. */
export interface StateText {
  path: string;
  text: string;
}

/** Every string of the state, by itself. */
export function textsOf(state: JsonObject): StateText[] {
  return walk(state, "initial_states", (fields, path) =>
    fields.flatMap(([key, text]) => (typeof text === "string" ? [{ path: `${path}.${key}`, text }] : [])),
  );
}

/** The state as a reader takes it in: a list's strings one by one, and an object's plain fields together. */
export function entriesOf(state: JsonObject, write: (key: string, value: string) => string): StateText[] {
  return walk(state, "initial_states", (fields, path) => {
    const shown = fields.filter(
      ([, value]) => typeof value === "number" || (typeof value === "string" && value),
    );
    const text = shown.map(([key, value]) => write(key, String(value))).join(", ");
    return text === "" ? [] : [{ path, text }];
  });
}

function walk(
  value: Json,
  path: string,
  read: (fields: [string, Json][], path: string) => StateText[],
): StateText[] {
  if (value === null || typeof value === "boolean") return [];
  if (typeof value !== "object") return [{ path, text: String(value) }];
  if (Array.isArray(value)) return value.flatMap((item, index) => walk(item, `${path}[${index}]`, read));
  const fields = Object.entries(value);
  const nested = fields.filter(([, field]) => typeof field === "object");
  return [...read(fields, path), ...nested.flatMap(([key, field]) => walk(field, `${path}.${key}`, read))];
}
