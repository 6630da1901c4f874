import type { Json, JsonObject } from "../shared/json";
import { APP_INFO, type AppKind, appName, type Field, type Shelf } from "./apps/apps";
import { readApps } from "./apps/read-apps";
import { readToolTrace } from "./apps/tool-trace";
import { readTranscript } from "./apps/transcript";
import { closestLocator, type Located, valuesIn } from "./locate-in-state";

/** One thing that an app shows, such as a message or an event, with its fields as one text. */
interface Entry {
  app: string;
  /** Where in the app it is. Empty for what has no place of its own. */
  place: string;
  text: string;
}

export interface Source extends Entry {
  /** Where the text shows the item. The text is cut to what stands around these. */
  marks: Located[];
}

const SHELF_NAMES: Record<Shelf, string> = {
  cart: "in the cart",
  saved: "saved for later",
  catalog: "in the catalogue",
  orders: "an order",
};

/** How many characters are kept before the first mark, and after it. */
const AROUND = { before: 100, after: 240 };

/** For each item, the places of a state that show it. One that stands nowhere gets the closest, if any is close. */
export function sourcesOf(items: readonly string[], state: JsonObject): Map<string, Source[]> {
  const entries = entriesIn(state).filter(({ text }) => text !== "");
  const locate = closestLocator(
    items,
    entries.map(({ text }) => text),
  );
  const located = entries.map((entry) => ({ ...entry, marks: locate(entry.text) }));
  return new Map(
    items.map((item) => [
      item,
      located.flatMap((entry) => {
        const marks = entry.marks.filter((mark) => mark.item === item);
        return marks.length > 0 ? [cut({ ...entry, marks })] : [];
      }),
    ]),
  );
}

function cut(source: Source): Source {
  const { text, marks } = source;
  const first = marks.reduce((a, b) => (b.start < a.start ? b : a));
  const from = first.start > AROUND.before ? wordStart(text, first.start - AROUND.before, first.start) : 0;
  const to = wordStart(text, first.end + AROUND.after, Math.min(text.length, first.end + 2 * AROUND.after));
  const shift = (from > 0 ? 1 : 0) - from;
  return {
    ...source,
    text: `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`.toWellFormed(),
    marks: marks
      .filter(({ start }) => start < to)
      .map((mark) => ({ ...mark, start: mark.start + shift, end: Math.min(mark.end, to) + shift })),
  };
}

/** The start of the first word from `position` on, and `limit` at the latest. */
function wordStart(text: string, position: number, limit: number): number {
  const space = text.slice(position, limit).search(/\s/);
  return space < 0 ? limit : position + space + 1;
}

type Part = [place: string, content: unknown];

function entriesIn(state: JsonObject): Entry[] {
  const { messenger, calendar, todo, maps, shop, editor, others } = readApps(state);
  const parts: Record<AppKind, Part[]> = {
    messenger: [
      ...messenger.threads.flatMap(({ contact, isDrafts, messages, extra }): Part[] => {
        const chat = isDrafts || !contact ? "" : ` in the chat with ${contact}`;
        return [
          ...messages.map(({ sender, mine, draft, text, extra: more }): Part => {
            const who = draft
              ? "an unsent draft"
              : mine
                ? "the user's message"
                : `a message${sender && ` from ${sender}`}`;
            return [draft || mine || sender !== contact ? who + chat : who, [text, more]];
          }),
          ["the name and details of a chat", [contact, extra]],
        ];
      }),
      ...loose(messenger.extra),
    ],
    calendar: [...calendar.events.map((event): Part => ["an event", event]), ...loose(calendar.extra)],
    todo: [
      ...todo.todos.map((one, at): Part => [`item ${at + 1}${one.done ? ", done" : ""}`, one]),
      ...loose(todo.extra),
    ],
    maps: [
      ["the start of the route", maps.start],
      ...maps.stops.map((stop, at): Part => [`stop ${at + 1} of the route`, stop]),
      ["the destination", maps.destination],
      ...maps.searches.map((search): Part => ["a recent search", search]),
      ...loose([...maps.routeFacts, ...maps.extra]),
    ],
    shop: [...shop.products.map((one): Part => [SHELF_NAMES[one.shelf], one]), ...loose(shop.extra)],
    editor: [
      ...editor.files.map(
        ({ path, content, extra }): Part => [path ? `the file ${path}` : "a file", [content, extra]],
      ),
      ...[...new Set([...editor.files.map(({ path }) => path), ...editor.tabs, editor.activePath])].map(
        (path): Part => ["the name of a file or a tab", path],
      ),
      ...loose(editor.extra),
    ],
  };
  const named = [
    ...Object.entries(parts).map(([kind, own]) => ({ app: APP_INFO[kind as AppKind].name, own })),
    ...others.map(({ key, value }) => ({ app: appName(key), own: partsOfOther(key, value) })),
  ];
  return named.flatMap(({ app, own }) =>
    own.map(([place, content]) => ({ app, place, text: valuesIn(content).filter(Boolean).join(" · ") })),
  );
}

function loose(fields: Field[]): Part[] {
  return fields.flatMap(({ key, value }) =>
    [value].flat().map((one): Part => [key.replaceAll("_", " "), one]),
  );
}

function partsOfOther(key: string, value: Json): Part[] {
  if (key === "transcript") {
    const { title, turns, extra } = readTranscript(value);
    return [
      ["the title", title],
      ...turns.map(
        ({ speaker, ...turn }, at): Part => [`turn ${at + 1}${speaker && `, by ${speaker}`}`, turn],
      ),
      ...loose(extra),
    ];
  }
  if (key !== "tool_trace") return [["", value]];
  const { steps, extra } = readToolTrace(value);
  return [
    ...steps.flatMap(({ tool, input, output, extra: more }, at): Part[] => [
      [`the input of call ${at + 1}${tool && `, ${tool}`}`, input],
      [`the result of call ${at + 1}${tool && `, ${tool}`}`, [output, more]],
    ]),
    ...loose(extra),
  ];
}
