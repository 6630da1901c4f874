import { type Json, type JsonObject, stringsIn } from "@/lib/core/shared/json";
import {
  APP_INFO,
  APP_KINDS,
  type Apps,
  type Calendar,
  type CalendarEvent,
  type Editor,
  type EditorFile,
  type Maps,
  type Place,
  type Product,
  type Shelf,
  type Shop,
  type Todo,
  type TodoList,
} from "./apps";
import { Loose } from "./loose";
import { readPythonDictionary } from "./python-dictionary";
import { readMessenger } from "./read-messenger";

/** Types a scenario's loose state. It accepts any JSON, and every string in it is somewhere in the result. */
export function readApps(state: JsonObject): Apps {
  const known = APP_KINDS.map((kind) => APP_INFO[kind].key);
  return {
    messenger: readMessenger(state[APP_INFO.messenger.key]),
    calendar: readCalendar(state[APP_INFO.calendar.key]),
    todo: readTodoList(state[APP_INFO.todo.key]),
    maps: readMaps(state[APP_INFO.maps.key]),
    shop: readShop(state[APP_INFO.shop.key], state),
    editor: readEditor(state[APP_INFO.editor.key]),
    present: APP_KINDS.filter((kind) => APP_INFO[kind].key in state),
    others: Object.entries(state)
      .filter(([key]) => !known.includes(key))
      .map(([key, value]) => ({ key, value })),
  };
}

function readCalendar(value: Json | undefined): Calendar {
  const app = new Loose(value, "events");
  return { events: app.list("events", "items").map(readEvent), extra: app.rest() };
}

function readEvent(value: Json): CalendarEvent {
  const event = new Loose(value, "title");
  return {
    title: event.text("title", "name", "summary"),
    date: event.text("date", "day"),
    start: event.text("start", "time", "start_time"),
    end: event.text("end", "end_time"),
    location: event.text("location", "place"),
    description: event.text("description", "notes", "details"),
    extra: event.rest(),
  };
}

function readTodoList(value: Json | undefined): TodoList {
  const app = new Loose(value, "items");
  return { todos: app.list("items", "todos", "todo", "tasks").map(readTodo), extra: app.rest() };
}

function readTodo(value: Json): Todo {
  const todo = new Loose(value, "text");
  const status = todo.peek("status");
  const closed = typeof status === "string" && /^(done|completed?)$/i.test(status);
  return {
    text: todo.text("text", "title", "content", "task", "name"),
    done: todo.flag("done", "completed", "checked") ?? closed,
    extra: todo.rest(),
  };
}

function readMaps(value: Json | undefined): Maps {
  const app = new Loose(value, "waypoints");
  const route = app.object("active_route", "route");
  const sidebar = app.object("sidebar");
  return {
    start: route.text("start", "origin"),
    stops: [route, app].flatMap((part) => part.list("waypoints", "stops")).map(readPlace),
    destination: route.text("destination"),
    routeFacts: route.rest(),
    searches: [app, sidebar].flatMap((part) => part.list("recent_searches")).map(readPlace),
    extra: [...app.rest(), ...sidebar.rest()],
  };
}

function readPlace(value: Json): Place {
  const place = new Loose(value, "name");
  return { name: place.text("name", "query", "label", "address"), extra: place.rest() };
}

function readShop(value: Json | undefined, state: JsonObject): Shop {
  const app = new Loose(value, "cart");
  const currency = app.peek("currency") ?? /\p{Sc}(?=\d)/u.exec(stringsIn(state).join())?.[0] ?? "$";
  const shelf = (name: Shelf, ...keys: string[]): Product[] =>
    app.list(...keys).map((product) => readProduct(product, name, currency));
  const products = [
    ...shelf("cart", "cart"),
    ...shelf("saved", "saved_for_later"),
    ...shelf("catalog", "items", "products"),
    ...shelf("orders", "orders"),
  ];
  return { products, extra: app.rest() };
}

function readProduct(value: Json, shelf: Shelf, currency: Json): Product {
  const product = new Loose(value, "name");
  return {
    name: product.text("name", "item", "title"),
    price: priceTag(product.text("price"), product.peek("currency") ?? currency),
    shelf: shelf === "catalog" && product.flag("in_cart") ? "cart" : shelf,
    extra: product.rest(),
  };
}

/** A bare amount gets its cents, and the shop's currency. Any other price stays as it is written. */
function priceTag(price: string, currency: Json): string {
  const [, whole, cents = ""] = /^(\d+)(?:\.(\d\d?))?$/.exec(price) ?? [];
  if (!whole || typeof currency !== "string") return price;
  const amount = `${whole}.${cents.padEnd(2, "0")}`;
  return /^\p{Sc}$/u.test(currency) ? currency + amount : `${amount} ${currency}`;
}

function readEditor(value: Json | undefined): Editor {
  const app = new Loose(value, "files");
  const files = app.list("files").map(readFile);
  const tabs = app.list("open_tabs", "tabs").map(readFile);
  const filename = app.text("filename");
  const activePath = app.text("active_file") || filename;
  // The open file's text stands beside the list of files, which may or may not name it too.
  const open = { path: filename || activePath, content: app.text("content"), extra: [] };
  const listed = files.find((file) => file.path === open.path);
  if (listed?.content === "") listed.content = open.content;
  else if (open.content !== "" || (!listed && open.path !== "")) files.unshift(open);
  for (const tab of activePath === "" ? tabs : [readFile(activePath), ...tabs]) addFile(files, tab);
  return { files, tabs: tabs.map(({ path }) => path), activePath, extra: app.rest() };
}

/** A tab may bring its file's text. Where that differs from the listed file's, both are kept. */
function addFile(files: EditorFile[], tab: EditorFile): void {
  const named = files.filter(({ path }) => path === tab.path);
  const same =
    named.find(({ content }) => content === tab.content) ??
    named.find(({ content }) => content === "" || tab.content === "");
  if (same)
    Object.assign(same, { content: same.content || tab.content, extra: [...same.extra, ...tab.extra] });
  else if (tab.path !== "" || tab.content !== "" || tab.extra.length > 0) files.push(tab);
}

function readFile(value: Json): EditorFile {
  const file = new Loose((typeof value === "string" && readPythonDictionary(value)) || value, "path");
  return {
    path: file.text("path", "name", "filename"),
    content: file.text("content", "text"),
    extra: file.rest(),
  };
}
