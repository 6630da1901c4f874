import type { ErrorCode, FieldProblem } from "@/lib/core/shared/errors";

export type ActionResult<Result> =
  | { ok: true; result: Result }
  | { ok: false; error: { code: ErrorCode; message: string; problems?: FieldProblem[] } };

/** A server action, as a component receives it in a prop. The use case behind it validates the input. */
export type Action<Result = unknown> = (input: object) => Promise<ActionResult<Result>>;

/** A form's values as an action's input. Empty fields are left out, and `name[]` always gives a list. */
export function formValues(form: FormData): Record<string, unknown> {
  const entries = [...new Set(form.keys())].flatMap((key): [string, unknown][] => {
    const values = form.getAll(key).filter((value) => value !== "");
    if (key.endsWith("[]")) return [[key.slice(0, -2), values]];
    return values.length === 0 ? [] : [[key, values.length === 1 ? values[0] : values]];
  });
  return Object.fromEntries(entries);
}

/** What the browser keeps for one user through a reload or a new sign-in. A page hands it to its components. */
export interface Memory {
  recall<Value>(key: string): Value | null;
  /** Null forgets it. */
  remember(key: string, value: unknown): void;
}
