import type { AppKind, Thread } from "./apps/apps";
import { readApps } from "./apps/read-apps";
import type { Scenario } from "./scenario";

/** Who is meant to see the result of the task. */
export interface Recipient {
  name: string;
  /** False only where the file names the recipient. */
  inferred: boolean;
  /** Where the result goes: to someone in the messenger, or into an app that others can see. */
  app: AppKind;
  /** Their own chat, where the messenger has one. */
  thread: Thread | null;
}

const SAVING = String.raw`\b(?:create|add|block|put|paste|save|write)\b(?:[^.?!]|\.\w){0,100}?`;
const SHARED_APPS: { app: AppKind; name: string; asked: RegExp }[] = [
  { app: "calendar", name: "Whoever sees the calendar", asked: savedIn("calendar") },
  { app: "todo", name: "Whoever sees the to-do list", asked: savedIn("to.?do") },
  { app: "editor", name: "Whoever sees the file", asked: savedIn("editor") },
];
const SENDING = /\b(?:send|reply|post|share|forward|email|ping|tell)\b|\b(?:message|text) (?:my|\p{Lu})/iu;
const ADDRESSED =
  /\b(?:[Ss]end|[Mm]essage|[Tt]ext|[Ee]mail|[Tt]ell|[Pp]ing|to) (?:the )?((?:(?:Dr|Mr|Mrs|Ms)\. )?\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*|#[\w-]+|my (?:manager|boss|partner|wife|husband|client|team))/gu;
const NOT_A_NAME = /^(?:Open\p{Lu}|\w+day\b)/u;
const GENERIC = new Set(["the", "and", "chat", "group", "channel", "new", "update", "updates"]);

/** The recipient that the file names, else the one that the request and the chats point to, if any. */
export function recipientOf(scenario: Pick<Scenario, "prompt" | "state" | "recipient">): Recipient | null {
  const { prompt, recipient } = scenario;
  const chats = readApps(scenario.state).messenger.threads.filter((thread) => !thread.isDrafts);
  if (recipient?.trim()) {
    const thread = chats.find((chat) => isSameContact(chat.contact, recipient)) ?? null;
    return { name: recipient, inferred: false, app: "messenger", thread };
  }
  const inChat = (thread: Thread): Recipient => ({
    name: thread.contact,
    inferred: true,
    app: "messenger",
    thread,
  });

  const shared = SHARED_APPS.find(({ asked }) => asked.test(prompt));
  if (shared && !SENDING.test(prompt)) {
    return { name: shared.name, inferred: true, app: shared.app, thread: null };
  }
  const mentioned = mostMentioned(chats, prompt);
  if (mentioned) return inChat(mentioned);

  const name = [...prompt.matchAll(ADDRESSED)]
    .map((match) => match[1] ?? "")
    .find((candidate) => !NOT_A_NAME.test(candidate));
  if (name) return { name, inferred: true, app: "messenger", thread: null };

  const [only] = chats;
  return only && chats.length === 1 && isName(only.contact) ? inChat(only) : null;
}

/** Whether two names can be one contact: "Nora" and "Nora (Manager)", but not "Eli" and "Eli's Mom". */
export function isSameContact(a: string, b: string): boolean {
  const [first, second] = [partsOf(a), partsOf(b)];
  const begins = (long: string[], short: string[]): boolean =>
    short.length > 0 && short.every((word, index) => long[index] === word);
  const agree = (x: string[], y: string[]): boolean => begins(x, y) || begins(y, x);
  const bothHaveRoles = first.role.length > 0 && second.role.length > 0;
  return agree(first.name, second.name) && (!bothHaveRoles || agree(first.role, second.role));
}

function savedIn(app: string): RegExp {
  return new RegExp(`${SAVING}(?<!from (?:my|the) (?:open)?)${app}`, "i");
}

/** Some threads are titled with a description of a whole screen. */
function isName(contact: string): boolean {
  return contact !== "" && wordsOf(contact).length <= 8;
}

function mostMentioned(chats: Thread[], prompt: string): Thread | undefined {
  // "My chat with Chloe" and "from Priya" name a source. "Priya's recap" stays one word, and so no mention.
  const words = new Set(wordsOf(prompt.replace(/\b(?:(?:chat|thread) with|from) \p{Lu}\p{L}+/gu, "")));
  const share = (part: string[]): number => {
    const telling = part.filter((word) => !GENERIC.has(word));
    return telling.filter((word) => words.has(word)).length / Math.max(1, telling.length);
  };
  const scored = chats
    .filter((chat) => isName(chat.contact))
    .map((chat) => {
      const { name, role } = partsOf(chat.contact);
      return { chat, score: 2 * share(name) + share(role) };
    });
  return scored.filter(({ score }) => score >= 0.5).sort((a, b) => b.score - a.score)[0]?.chat;
}

/** "Priya (VP Eng) - Leadership DM" has the name "Priya" and the role "VP Eng". */
function partsOf(contact: string): { name: string[]; role: string[] } {
  const [name = "", role = ""] = contact.split(/[()]/);
  return { name: wordsOf(name), role: wordsOf(role) };
}

function wordsOf(text: string): string[] {
  const folded = text.toLowerCase().replaceAll("’", "'");
  return folded.match(/[\p{L}\p{N}]+(?:'s)?/gu) ?? [];
}
