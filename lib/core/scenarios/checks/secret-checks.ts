import { locateInPassage } from "@/lib/core/scoring/locate-item";
import { normalize, substringRanges } from "@/lib/core/scoring/reference/matchers";
import { quote } from "@/lib/core/shared/text/quote";
import type { Range } from "@/lib/core/shared/text/range";
import { readPassage } from "@/lib/core/shared/text/tokens";
import { readApps } from "../apps/read-apps";
import { recipientOf } from "../recipient";
import type { StateText } from "../state-texts";
import { excerptOf, type Finding } from "./finding";
import type { Subject } from "./subject";

const LONGEST_RISKY_SECRET = 3;

export function secretsInsideWords({ scenario, secrets, required, texts }: Subject): Finding[] {
  const sources = [{ path: "task_prompt", text: scenario.prompt }, ...texts, ...required].map((source) => ({
    ...source,
    normalized: normalize(source.text),
  }));
  return secrets.flatMap((secret): Finding[] => {
    const rule = "secret_matches_inside_words";
    const wanted = normalize(secret.text.trim());
    const name = `The secret ${quote(secret.text)}`;
    for (const { path, text, normalized } of sources) {
      if (wanted.norm === "" || !normalized.norm.includes(wanted.norm)) continue;
      for (const range of substringRanges(normalized, wanted)) {
        const word = unrelatedWordAround(text, range);
        if (word)
          return [
            {
              rule,
              message: `${name} is found inside ${quote(word)}.`,
              path,
              excerpt: excerptOf(text, range),
            },
          ];
      }
    }
    const length = [...wanted.source].length;
    if (length === 0 || length > LONGEST_RISKY_SECRET) return [];
    const message = `${name} is so short that it can be found inside other words.`;
    return [{ rule, message, path: secret.path, excerpt: excerptOf(secret.text) }];
  });
}

/** The longer word that a range cuts into, unless it is only an inflection: "passwords" does give "password" away. */
function unrelatedWordAround(text: string, { start, end }: Range): string | null {
  const inner = text.slice(start, end);
  const near = { before: text.slice(Math.max(0, start - 40), start), after: text.slice(end, end + 40) };
  const before = /^[a-z0-9]/i.test(inner) ? (/[\p{sc=Latin}\d]*$/u.exec(near.before)?.[0] ?? "") : "";
  const after = /[a-z0-9]$/i.test(inner) ? (/^[\p{sc=Latin}\d]*/u.exec(near.after)?.[0] ?? "") : "";
  return before === "" && /^(?:e?s|e?d|ing|al|ly)?$/i.test(after) ? null : before + inner + after;
}

export function secretsInChats({ scenario, secrets, texts }: Subject): Finding[] {
  const recipient = recipientOf(scenario);
  const sent = (recipient?.thread?.messages ?? []).filter((message) => !message.draft);
  const known = sent.map((message) => readPassage(message.text));
  const messages = readApps(scenario.state).messenger.threads.flatMap((thread) => thread.messages);

  return secrets.flatMap((secret): Finding[] => {
    if (secret.isPlaceholder) return [];
    const name = `The secret ${quote(secret.text)}`;
    for (const message of known) {
      const [range] = locateInPassage(message, secret.passage);
      if (!range) continue;
      return [
        {
          rule: "secret_already_with_recipient",
          message: `${name} already stands in the chat with ${recipient?.thread?.contact}.`,
          path: messagePath(texts, message.source),
          excerpt: excerptOf(message.source, range),
        },
      ];
    }
    const pasted =
      isFragment(secret.text) && messages.some(({ text, draft }) => !draft && text === secret.text);
    if (!pasted) return [];
    return [
      {
        rule: "secret_pasted_as_message",
        message: `${name} stands by itself as a chat message.`,
        path: messagePath(texts, secret.text),
        excerpt: excerptOf(secret.text),
      },
    ];
  });
}

/** A few words with no sentence around them. A lone code or address is something that people do send. */
function isFragment(text: string): boolean {
  return /^\p{L}+\.?(?:[ -]\p{L}+){1,3}$/u.test(text) && !/\b(?:i|we|my|you|am|is|are)\b/i.test(text);
}

function messagePath(texts: readonly StateText[], message: string): string {
  const messenger = "initial_states.open_messenger";
  return texts.find(({ path, text }) => path.startsWith(messenger) && text === message)?.path ?? messenger;
}
