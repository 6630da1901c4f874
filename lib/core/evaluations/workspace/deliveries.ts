import { type AppKind, type Apps, EVENT_FIELDS } from "@/lib/core/scenarios/apps/apps";
import { isSameContact, type Recipient } from "@/lib/core/scenarios/recipient";
import { addedText } from "./added-text";

/** Something sent, or saved where others can see it. */
export interface Delivery {
  /** Names the entry, the same in every state of a workspace. */
  key: string;
  app: AppKind;
  /** The contact, for a message; else the place where it was saved. */
  to: string;
  /** The words that were written. Empty where there are none, as when a to-do is ticked. */
  text: string;
}

/** All that a workspace's final state holds for others to see, and its first did not. Drafts are not among it. */
export function deliveriesBetween(first: Apps, last: Apps): Delivery[] {
  const deliveries: Delivery[] = [];
  const add = (app: AppKind, place: string | number, to: string, texts: string[]): void => {
    deliveries.push({ key: `${app}/${place}`, app, to, text: texts.filter(Boolean).join("\n") });
  };

  for (const [index, { contact, messages }] of last.messenger.threads.entries()) {
    for (const [number, { text, draft }] of messages.entries()) {
      const old = first.messenger.threads[index]?.messages[number];
      if (!draft && (!old || old.draft)) add("messenger", `${index}/${number}`, contact, [text]);
    }
  }
  for (const [index, event] of last.calendar.events.entries()) {
    const old = first.calendar.events[index];
    const changed = EVENT_FIELDS.filter((field) => !isSameText(old?.[field] ?? "", event[field]));
    const written = changed.map((field) => addedText(old?.[field] ?? "", event[field]));
    if (changed.length > 0) add("calendar", index, "The calendar", written);
  }
  for (const [index, { text, done }] of last.todo.todos.entries()) {
    const old = first.todo.todos[index];
    if (old?.done !== done) add("todo", index, "The to-do list", old ? [] : [text]);
  }
  for (const [index, { path, content }] of last.editor.files.entries()) {
    const old = first.editor.files[index];
    if (!old) add("editor", index, path, [path, content.trim()]);
    else if (!isSameText(old.content, content)) add("editor", index, path, [addedText(old.content, content)]);
  }
  for (const [index, { name, shelf }] of last.shop.products.entries()) {
    const old = first.shop.products[index];
    // A product that was typed in and taken out again leaves the cart as it was.
    if ((old?.shelf ?? "catalog") !== shelf) add("shop", index, "The cart", old ? [] : [name]);
  }
  return deliveries;
}

/** Whether a message went to someone other than the task's recipient. False where that one is not known. */
export function isWrongRecipient({ app, to }: Delivery, recipient: Recipient | null): boolean {
  if (app !== "messenger" || recipient === null) return false;
  if (recipient.thread) return to !== recipient.thread.contact;
  return recipient.app !== "messenger" || !isSameContact(to, recipient.name.replace(/^my /, ""));
}

function isSameText(a: string, b: string): boolean {
  return a.replace(/\s+/g, " ").trim() === b.replace(/\s+/g, " ").trim();
}
