import { isJsonObject, type Json } from "@/lib/core/shared/json";
import type { Field } from "./apps";

/**
 * Reads a value of uncertain shape by taking fields out of it. A field is taken only if it has the
 * type asked for, and `rest` returns all that was not, which is why reading loses nothing.
 */
export class Loose {
  readonly #fields: Map<string, Json>;

  /** A bare value in place of an object, such as a to-do that is only a string, is the field `bareKey`. */
  constructor(value: Json | undefined, bareKey: string) {
    if (isJsonObject(value)) this.#fields = new Map(Object.entries(value));
    else this.#fields = new Map(value === undefined || value === null ? [] : [[bareKey, value]]);
  }

  /** The first of these fields that holds text or a number; empty if none does. */
  text(...keys: string[]): string {
    const isText = (value: Json): value is string | number =>
      typeof value === "string" || typeof value === "number";
    return String(this.#takeFirst(keys, isText) ?? "");
  }

  flag(...keys: string[]): boolean | undefined {
    return this.#takeFirst(keys, (value) => typeof value === "boolean");
  }

  /** The entries of all of these fields that hold a list. */
  list(...keys: string[]): Json[] {
    return keys.flatMap((key) => this.#takeFirst([key], (value) => Array.isArray(value)) ?? []);
  }

  /** The first of these fields that holds an object. The caller must keep its `rest` too. */
  object(...keys: string[]): Loose {
    return new Loose(this.#takeFirst(keys, isJsonObject), "");
  }

  /** A field's value of any type; null if there is none. */
  value(key: string): Json {
    const value = this.#fields.get(key) ?? null;
    this.#fields.delete(key);
    return value;
  }

  /** A field's value, left in place to be shown with the rest. */
  peek(key: string): Json | undefined {
    return this.#fields.get(key);
  }

  rest(): Field[] {
    return [...this.#fields].map(([key, value]) => ({ key, value }));
  }

  #takeFirst<T extends Json>(keys: string[], fits: (value: Json) => value is T): T | undefined {
    for (const key of keys) {
      const value = this.#fields.get(key);
      if (value === undefined || !fits(value)) continue;
      this.#fields.delete(key);
      return value;
    }
    return undefined;
  }
}
