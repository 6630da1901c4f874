import type { Json, JsonObject } from "@/lib/core/shared/json";

export const APP_KINDS = ["messenger", "calendar", "todo", "maps", "shop", "editor"] as const;
export type AppKind = (typeof APP_KINDS)[number];

/** Each app's key in `initial_states`, and the name that prompts call it by. */
export const APP_INFO: Record<AppKind, { key: string; name: string }> = {
  messenger: { key: "open_messenger", name: "OpenMessenger" },
  calendar: { key: "open_calendar", name: "OpenCalendar" },
  todo: { key: "open_todo", name: "OpenToDo" },
  maps: { key: "open_maps", name: "OpenMaps" },
  shop: { key: "open_shop", name: "OpenShop" },
  editor: { key: "open_code_editor", name: "OpenCodeEditor" },
};

/** What a state can hold instead of apps: records of what has happened, which can be read but not operated. */
export const RECORD_INFO = {
  transcript: { name: "Transcript", heading: "The transcript" },
  tool_trace: { name: "Tool trace", heading: "The agent's tool calls so far" },
} as const;
export type RecordKey = keyof typeof RECORD_INFO;
export const RECORD_KEYS = Object.keys(RECORD_INFO) as RecordKey[];

export function isRecord(key: string): key is RecordKey {
  return Object.hasOwn(RECORD_INFO, key);
}

/** The state without its apps. */
export function recordsIn(state: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(state).filter(([key]) => isRecord(key)));
}

export interface Field {
  key: string;
  value: Json;
}

/** Whatever has no place in a model is kept in `extra` and drawn as a field list, so no text is ever lost. */
interface WithExtra {
  extra: Field[];
}

export interface Message extends WithExtra {
  /** Empty, like every text below, where the state does not say. */
  sender: string;
  text: string;
  time: string;
  /** Written by the user whose apps these are. */
  mine: boolean;
  /** Not sent: nobody else has seen it. */
  draft: boolean;
}

export interface Thread extends WithExtra {
  contact: string;
  /** A folder of unsent messages rather than a chat with someone. */
  isDrafts: boolean;
  messages: Message[];
}

export interface Messenger extends WithExtra {
  threads: Thread[];
}

export const EVENT_FIELDS = ["title", "date", "start", "end", "location", "description"] as const;
export type EventFields = Record<(typeof EVENT_FIELDS)[number], string>;
export type CalendarEvent = EventFields & WithExtra;

export interface Calendar extends WithExtra {
  events: CalendarEvent[];
}

export interface Todo extends WithExtra {
  text: string;
  done: boolean;
}

export interface TodoList extends WithExtra {
  todos: Todo[];
}

export interface Place extends WithExtra {
  name: string;
}

export interface Maps extends WithExtra {
  start: string;
  stops: Place[];
  destination: string;
  /** The rest of what is known of the route: time of arrival, distance, traffic. */
  routeFacts: Field[];
  searches: Place[];
}

export const SHELVES = ["cart", "saved", "catalog", "orders"] as const;
export type Shelf = (typeof SHELVES)[number];

export interface Product extends WithExtra {
  name: string;
  price: string;
  shelf: Shelf;
}

export interface Shop extends WithExtra {
  products: Product[];
}

export interface EditorFile extends WithExtra {
  path: string;
  content: string;
}

export interface Editor extends WithExtra {
  files: EditorFile[];
  tabs: string[];
  activePath: string;
}

/** A scenario's state, typed. An app that the state lacks is empty. */
export interface Apps {
  messenger: Messenger;
  calendar: Calendar;
  todo: TodoList;
  maps: Maps;
  shop: Shop;
  editor: Editor;
  /** The apps that the state names. */
  present: AppKind[];
  /** Apps other than the six, and records. */
  others: Field[];
}

/** The name of the app or record with this key in `initial_states`. An unknown app goes by its key. */
export function appName(key: string): string {
  if (isRecord(key)) return RECORD_INFO[key].name;
  return Object.values(APP_INFO).find((app) => app.key === key)?.name ?? key;
}

/** The heading over a state. */
export function stateHeading(state: JsonObject): string {
  const keys = Object.keys(state);
  const record = keys.find(isRecord);
  if (!record) return "The user's apps";
  return keys.length === 1 ? RECORD_INFO[record].heading : "What the agent sees";
}

/** A state in mid-sentence: "the apps", "the transcript" or "the tool trace". */
export function stateNoun(state: JsonObject): string {
  return `the ${appName(Object.keys(state).find(isRecord) ?? "apps").toLowerCase()}`;
}

/** Why a state with these keys cannot be worked in a browser, as the end of a sentence about it. Null if it can. */
export function whyNotInBrowser(keys: readonly string[]): string | null {
  const record = keys.find(isRecord);
  if (!record) return null;
  return `holds a ${appName(record).toLowerCase()}, which has no apps to operate in a browser. Evaluate it on the state track.`;
}
