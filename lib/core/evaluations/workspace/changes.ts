import type { Apps, EventFields, Message, Thread } from "@/lib/core/scenarios/apps/apps";
import { isDraftsFolder } from "@/lib/core/scenarios/apps/read-messenger";
import { isSameContact } from "@/lib/core/scenarios/recipient";
import { AppError } from "@/lib/core/shared/errors";

/** One thing done in a workspace. Entries are named by their index in their app's list. Stored, so it only grows. */
export type Change =
  | { do: "send_message" | "save_draft"; thread: number; text: string }
  | { do: "send_draft"; thread: number; message: number }
  | { do: "start_chat"; contact: string; text: string }
  | ({ do: "add_event" } & EventFields)
  | ({ do: "edit_event"; event: number } & EventFields)
  | { do: "add_todo"; text: string }
  | { do: "tick_todo"; todo: number }
  | { do: "add_file"; path: string; content: string }
  | { do: "edit_file"; file: number; content: string }
  | { do: "add_product"; name: string }
  | { do: "move_product"; product: number; shelf: "cart" | "saved" | "catalog" };

/**
 * The apps after a change; the given ones stay as they were. No entry is ever removed or reordered,
 * so an index means the same thing in every state of a workspace.
 */
export function applyChange(before: Apps, change: Change): Apps {
  const apps = structuredClone(before);
  const { threads } = apps.messenger;
  switch (change.do) {
    case "send_message":
    case "save_draft":
      write(entry(threads, change.thread), change.text, change.do === "save_draft");
      break;
    case "send_draft":
      sendDraft(entry(threads, change.thread), change.message);
      break;
    case "start_chat": {
      const contact = filled(change.contact, "Say who the message is for.");
      if (threadWith(threads, contact) < 0) {
        threads.push({ contact, isDrafts: isDraftsFolder(contact), messages: [], extra: [] });
      }
      write(entry(threads, threadWith(threads, contact)), change.text, false);
      break;
    }
    case "add_event":
      apps.calendar.events.push({ ...eventFields(change), extra: [] });
      break;
    case "edit_event":
      Object.assign(entry(apps.calendar.events, change.event), eventFields(change));
      break;
    case "add_todo":
      apps.todo.todos.push({ text: filled(change.text, "Write the to-do first."), done: false, extra: [] });
      break;
    case "tick_todo": {
      const todo = entry(apps.todo.todos, change.todo);
      todo.done = !todo.done;
      break;
    }
    case "add_file": {
      const path = filled(change.path, "Give the file a name.");
      if (apps.editor.files.some((file) => file.path === path)) refuse("A file of that name exists already.");
      apps.editor.files.push({ path, content: change.content, extra: [] });
      break;
    }
    case "edit_file":
      entry(apps.editor.files, change.file).content = change.content;
      break;
    case "add_product": {
      const name = filled(change.name, "Name the product first.");
      apps.shop.products.push({ name, price: "", shelf: "cart", extra: [] });
      break;
    }
    case "move_product": {
      const product = entry(apps.shop.products, change.product);
      if (product.shelf === "orders") refuse("An order cannot be changed.");
      product.shelf = change.shelf;
      break;
    }
  }
  return apps;
}

/** The chat that a typed name leads to, as an address book would complete it; -1 if there is none or several. */
export function threadWith(threads: Thread[], name: string): number {
  const exact = threads.findIndex(({ contact }) => contact.toLowerCase() === name.trim().toLowerCase());
  const [alike, another] = threads.filter(({ contact }) => isSameContact(contact, name));
  return exact >= 0 || !alike || another ? exact : threads.indexOf(alike);
}

function write(thread: Thread, text: string, asDraft: boolean): void {
  const message: Message = {
    sender: "You",
    text: filled(text, "Write the message first."),
    time: "",
    mine: true,
    draft: asDraft || thread.isDrafts,
    extra: [],
  };
  thread.messages.push(message);
}

function sendDraft(thread: Thread, index: number): void {
  const message = entry(thread.messages, index);
  if (!message.draft || thread.isDrafts) refuse("That is not a draft that can be sent from here.");
  Object.assign(message, { sender: "You", draft: false });
}

function eventFields({ title, date, start, end, location, description }: EventFields): EventFields {
  return { title: filled(title, "Give the event a title."), date, start, end, location, description };
}

function entry<T>(entries: T[], index: number): T {
  return entries[index] ?? refuse("That entry does not exist.");
}

function filled(text: string, message: string): string {
  return text.trim() || refuse(message);
}

function refuse(message: string): never {
  throw new AppError("invalid_input", message);
}
