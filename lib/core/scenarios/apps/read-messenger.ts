import type { Json } from "@/lib/core/shared/json";
import type { Message, Messenger, Thread } from "./apps";
import { Loose } from "./loose";

const SELF = /^(me|you|user|self)(\s*\(.*\))?$/i;
const DRAFT_SENDER = /\b(draft|unsent)\b/i;
const DRAFTS_FOLDER = /^(my |unsent )?drafts?\b/i;

export function isDraftsFolder(contact: string): boolean {
  return DRAFTS_FOLDER.test(contact.trim());
}

export function readMessenger(value: Json | undefined): Messenger {
  const app = new Loose(value, "threads");
  const threads = app.list("threads", "conversations", "chats").map(readThread);
  const loose = app.list("messages");
  if (loose.length > 0) threads.push(readThread({ messages: loose }));
  const drafts = app.list("drafts");
  if (drafts.length > 0) threads.push(readThread({ contact: "Drafts", messages: drafts }));
  return { threads, extra: app.rest() };
}

function readThread(value: Json): Thread {
  const thread = new Loose(value, Array.isArray(value) ? "messages" : "contact");
  const contact = thread.text("contact", "name", "title", "channel", "with");
  const isDrafts = isDraftsFolder(contact);
  const messages = thread.list("messages", "history").map((message) => readMessage(message, isDrafts));
  const typed = thread.text("draft");
  if (typed !== "") messages.push(readMessage(typed, true));
  return { contact, isDrafts, messages, extra: thread.rest() };
}

function readMessage(value: Json, inDrafts: boolean): Message {
  const message = new Loose(value, "text");
  const sender = message.text("sender", "from", "author");
  const text = message.text("text", "body", "content", "message");
  const time = message.text("time", "timestamp");
  const flagged = message.flag("draft", "is_draft") === true || message.peek("status") === "draft";
  const draft = inDrafts || flagged || DRAFT_SENDER.test(sender);
  return { sender, text, time, mine: draft || SELF.test(sender.trim()), draft, extra: message.rest() };
}
