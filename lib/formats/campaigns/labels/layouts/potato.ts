import { groupBy } from "@/lib/core/shared/group-by";
import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";
import { hasNameOf } from "../columns";
import type { Table } from "../find-table";
import { Profile } from "../mapping/profile";
import { meansMissing, setLabel } from "../spelling";
import { type Entry, entriesOf, firstOf, type Layout, leftOut, REASONS, tableOf } from "./layout";

/** What Potato calls the one field of a slider, a number or a list. Its value is the answer. */
const FIELD = /^(slider|number|select-one|value)$/;
const TYPED = /^(text_box|free_response)$/;

export function isPotatoTable(header: readonly string[]): boolean {
  if (header.some((name) => name.includes(":::"))) return true;
  const [first, second, ...rest] = header;
  return first === "instance_id" && second === "user_id" && rest.some((name) => /\w\.\S/.test(name));
}

export function isPotatoRecord(record: JsonObject): boolean {
  if (isJsonObject(record.label_annotations) || isJsonObject(record.instance_id_to_label_to_value))
    return true;
  return "instance_id" in record && isJsonObject(record.labels);
}

/** A column for each option: `scheme:::option` up to Potato 1, and `scheme.option` since. */
export function readPotatoTable(table: Table): Layout {
  if (table.header.some((name) => name.includes(":::"))) return potato(entriesOf(table));
  return potato(entriesOf({ ...table, header: table.header.map((name) => name.replace(".", ":::")) }));
}

/** JSON Lines of either version, or one annotator's `user_state.json`. */
export function readPotatoRecords(records: readonly JsonObject[]): Layout {
  return potato(
    records.flatMap(annotationsIn).map((record, index) => {
      const fields = new Map([["instance_id", String(record.instance_id ?? record.id ?? "")]]);
      if (record.user_id ?? record.user) fields.set("user_id", String(record.user_id ?? record.user));
      for (const [scheme, options] of Object.entries(record.label_annotations ?? record.labels ?? {})) {
        for (const [option, value] of Object.entries(isJsonObject(options) ? options : { value: options }))
          fields.set(`${scheme}:::${option}`, typeof value === "string" ? value : JSON.stringify(value));
      }
      if (Object.keys(record.span_annotations ?? record.spans ?? {}).length > 0)
        fields.set("spans:::_spans", "…");
      return { place: `record ${index + 1}`, fields };
    }),
  );
}

function annotationsIn(record: JsonObject): JsonObject[] {
  const state = record.instance_id_to_label_to_value;
  if (!isJsonObject(state)) return [record];
  return Object.entries(state).map(([instance_id, pairs]) => {
    const labels = new Map<string, JsonObject>();
    for (const pair of [pairs].flat()) {
      const [key, value = null]: Json[] = Array.isArray(pair) ? pair : [];
      if (isJsonObject(key))
        labels.set(String(key.schema), { ...labels.get(String(key.schema)), [String(key.name)]: value });
    }
    return { instance_id, user_id: record.user_id ?? null, labels: Object.fromEntries(labels) };
  });
}

function potato(all: readonly Entry[]): Layout {
  // Consent and survey pages are stored among the items, under their file names.
  const entries = all.filter(({ fields }) => !fields.get("instance_id")?.endsWith(".html"));
  const names = [...new Set(entries.flatMap(({ fields }) => [...fields.keys()]))];
  const optionOf = (name: string): string => name.slice(name.indexOf(":::") + 3);
  const given = ({ fields }: Entry, name: string): string => {
    const value = fields.get(name)?.trim() ?? "";
    return meansMissing(value) && value !== optionOf(name) ? "" : value;
  };
  const isTicked = (value: string, name: string): boolean =>
    value !== "" && (!/^false$/i.test(value) || optionOf(name) === value);
  const labels: string[] = [];
  const reasons = new Map<string, string>();

  const schemes = groupBy(
    names.filter((name) => name.includes(":::")),
    (name) => name.split(":::")[0] ?? "",
  );
  for (const [scheme, columns] of schemes) {
    for (const name of columns) {
      if (scheme === "span_annotation" || optionOf(name) === "_spans") reasons.set(name, REASONS.regions);
      else if (TYPED.test(optionOf(name))) reasons.set(name, REASONS.text);
    }
    const options = columns.filter((name) => !reasons.has(name));
    const valuesIn = (name: string): Set<string> =>
      new Set(
        entries
          .map((entry) => given(entry, name).replace(/\.0$/, ""))
          .filter((value) => isTicked(value, name)),
      );
    const isField = options.length === 1 && FIELD.test(optionOf(options[0] ?? ""));
    // A ticked option always holds the same mark. The rows of a grid hold ratings, and are each a question.
    const isMark = (value: string, name: string): boolean =>
      /^(true|on)$/i.test(value) || value === optionOf(name);
    const isOneOfSeveral =
      options.length > 1 &&
      entries.every((entry) => options.filter((name) => isTicked(given(entry, name), name)).length < 2);
    const isGrid =
      !isOneOfSeveral &&
      options.some((name) => [...valuesIn(name)].filter((value) => !isMark(value, name)).length > 1);
    if (isGrid && !isField) labels.push(...options);
    else if (options.length > 0) {
      labels.push(scheme);
      for (const entry of entries) {
        const ticked = options.filter((name) => isTicked(given(entry, name), name));
        const chosen = ticked.map((name) => optionOf(name).replace(/^scale_(?=\d+$)/, ""));
        // Where Potato has settled a double answer, it adds a column with the scheme's own name.
        const label = isField ? given(entry, options[0] ?? "") : given(entry, scheme) || setLabel(chosen);
        for (const name of options) entry.fields.delete(name);
        entry.fields.set(scheme, label);
      }
    }
  }
  const table = tableOf(entries);
  const profile = new Profile(table);
  for (const name of labels) {
    if (
      hasNameOf("comment", name) ||
      (name.includes(":::") && profile.isFreeText(table.header.indexOf(name)))
    )
      reasons.set(name, REASONS.text);
  }
  return {
    ...table,
    warnings: leftOut(all.length - entries.length, "answered survey page"),
    tool: {
      name: "potato",
      item: firstOf(table.header, "instanceid", "id"),
      annotator: firstOf(table.header, "userid", "user"),
      labels: labels.filter((name) => !reasons.has(name)),
      reasons,
    },
  };
}
