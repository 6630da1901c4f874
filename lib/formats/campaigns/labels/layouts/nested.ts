import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";
import { findColumns, soundsLikeItem, soundsLikeRater } from "../columns";
import { quoteSome } from "../raw-label";
import { setLabel } from "../spelling";
import { type Entry, type Layout, tableOf } from "./layout";

/** A JSON value as a table's cell. A list of choices is one label. */
export function cellText(value: Json | undefined): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const isChoices = Array.isArray(value) && value.every((part) => typeof part !== "object");
  return isChoices ? setLabel(value.map(String)) : JSON.stringify(value);
}

export function isNested(value: Json): value is Record<string, JsonObject> {
  const inner = isJsonObject(value) ? Object.values(value) : [];
  return inner.length > 0 && inner.every(isJsonObject);
}

/** `{annotator: {item: label}}`, where a label can be `{question: label}`. The other way round looks the same. */
export function readNested(whole: Record<string, JsonObject>): Layout {
  const entries = Object.entries(whole).flatMap(([outer, labels]) =>
    Object.entries(labels).map(([inner, value]): Entry => {
      const answers = Object.entries(isJsonObject(value) ? value : { label: value });
      return {
        place: `${outer} > ${inner}`,
        fields: new Map([
          ["outer", outer],
          ["inner", inner],
          ...answers.map(([name, answer]) => [name, cellText(answer)] as const),
        ]),
      };
    }),
  );
  const table = tableOf(entries);
  const outers = Object.keys(whole);
  const inners = [...new Set(entries.map(({ fields }) => fields.get("inner") ?? ""))];
  const isAsSaid = outers.every(soundsLikeRater) || inners.every(soundsLikeItem);
  const mayBeTurned =
    inners.every(soundsLikeRater) || outers.every(soundsLikeItem) || outers.length > inners.length;
  const comment = table.header[findColumns(table.header).comment ?? -1];
  const doubt = {
    reason: `The annotators could be the outer keys (${quoteSome(outers.slice(0, 2))}) or the inner ones (${quoteSome(inners.slice(0, 2))}).`,
    choices: [
      { annotator: "outer", item: ["inner"] },
      { annotator: "inner", item: ["outer"] },
    ],
  };
  return {
    ...table,
    warnings: [],
    tool: {
      name: "nested",
      annotator: "outer",
      item: "inner",
      comment,
      labels: table.header.slice(2).filter((name) => name !== comment),
      ...(mayBeTurned && !isAsSaid && { doubt }),
    },
  };
}
