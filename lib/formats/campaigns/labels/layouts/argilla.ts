import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";
import { quote } from "@/lib/core/shared/text/quote";
import type { Table } from "../find-table";
import { Profile } from "../mapping/profile";
import { refuse } from "../raw-label";
import { setLabel, tidy } from "../spelling";
import { type Entry, entriesOf, type Layout, leftOut, REASONS, tableOf } from "./layout";
import { parseList } from "./python-list";

interface Response {
  question: string;
  user: Json | undefined;
  value: Json | undefined;
  status: Json | undefined;
}

const NO_STATUS =
  "Some records are pending, and this export does not say which responses are drafts, so all were counted. Export with flatten=True to leave drafts out.";

const isResponse = (value: Json | undefined): value is JsonObject =>
  isJsonObject(value) && "user_id" in value && ("value" in value || "values" in value);

export function isArgillaTable(header: readonly string[]): boolean {
  return header.some((name) => name.endsWith(".responses.users"));
}

export function isArgillaRecord(record: JsonObject): boolean {
  return responsesIn(record).length > 0;
}

/** Flattened records that were saved as CSV, with their lists as Python prints them. */
export function readArgillaTable(table: Table): Layout {
  const entries = entriesOf(table);
  const records = entries.map(({ fields, place }) =>
    Object.fromEntries(
      [...fields].map(([name, cell]) => {
        if (!/\.responses(\.\w+)?$/.test(name) || cell.trim() === "") return [name, cell];
        return [name, parseList(cell) ?? refuse(`${place}: ${quote(name)} must hold a list.`)];
      }),
    ),
  );
  return readArgillaRecords(records, (index) => entries[index]?.place ?? "");
}

/** Argilla 2's records, nested or flattened, and Argilla 1's feedback records. Suggestions are not read. */
export function readArgillaRecords(
  records: readonly JsonObject[],
  placeOf = (index: number): string => `record ${index + 1}`,
): Layout {
  const entries: Entry[] = [];
  const questions = new Set<string>();
  const reasons = new Map<string, string>();
  let unsent = 0;
  let mayHoldDrafts = false;
  for (const [index, record] of records.entries()) {
    const about = [record.fields, record.metadata, record].filter(isJsonObject).flatMap(Object.entries);
    const byUser = new Map<string, Entry>();
    for (const { question, user, value, status } of responsesIn(record)) {
      if (value === null || value === undefined) continue;
      if (status === "draft" || status === "discarded") {
        unsent++;
        continue;
      }
      mayHoldDrafts ||= !status && record.status === "pending";
      const name = String(user ?? "");
      const entry = byUser.get(name) ?? {
        place: placeOf(index),
        fields: new Map([
          ["id", String(record.id ?? record.external_id ?? index + 1)],
          ["user_id", name],
          ...about.flatMap(([key, own]): [string, string][] =>
            typeof own === "object" || key === "id" || key.includes(".responses")
              ? []
              : [[`record.${key}`, String(own)]],
          ),
        ]),
      };
      byUser.set(name, entry);
      const parts = [value].flat();
      if (parts.some((part) => isJsonObject(part) && "start" in part))
        reasons.set(tidy(question), REASONS.regions);
      questions.add(tidy(question));
      entry.fields.set(question, setLabel(parts.map(partText)));
    }
    entries.push(...byUser.values());
  }
  if (entries.length === 0) refuse("No record has a submitted response.");
  const table = tableOf(entries);
  const profile = new Profile(table);
  for (const name of questions)
    if (!reasons.has(name) && profile.isFreeText(table.header.indexOf(name))) reasons.set(name, REASONS.text);
  return {
    ...table,
    warnings: [
      ...leftOut(unsent, "answer", " in drafts and discarded responses"),
      ...(mayHoldDrafts ? [NO_STATUS] : []),
    ],
    tool: {
      name: "argilla",
      item: table.header.includes("record.item") ? "record.item" : "id",
      annotator: "user_id",
      labels: [...questions].filter((name) => !reasons.has(name)),
      reasons,
    },
  };
}

/** A ranking is a list of values with their ranks. */
function partText(part: Json): string {
  return isJsonObject(part) ? `${part.rank ?? ""}: ${part.value ?? ""}` : String(part);
}

function responsesIn(record: JsonObject): Response[] {
  const lists = Object.entries(isJsonObject(record.responses) ? record.responses : record);
  return lists.flatMap(([name, list]): Response[] => {
    if (!Array.isArray(list)) return [];
    const [users, statuses] = [record[`${name}.users`], record[`${name}.status`]];
    if (name.endsWith(".responses") && Array.isArray(users)) {
      const question = name.slice(0, -".responses".length);
      return list.map((value, index) => ({
        question,
        value,
        user: users[index],
        status: Array.isArray(statuses) ? statuses[index] : undefined,
      }));
    }
    return list.filter(isResponse).flatMap(({ user_id: user, status, value, values }) =>
      isJsonObject(values)
        ? Object.entries(values).map(([question, answer]) => ({
            question,
            user,
            status,
            value: isJsonObject(answer) ? answer.value : answer,
          }))
        : [{ question: name, user, status, value }],
    );
  });
}
