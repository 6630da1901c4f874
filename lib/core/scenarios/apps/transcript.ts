import type { Json } from "@/lib/core/shared/json";
import type { Field } from "./apps";
import { Loose } from "./loose";

/** A transcript as `initial_states.transcript` holds it. A turn without a speaker is a remark, such as "(Kate joins)". */
export type TranscriptDocument = {
  title?: string;
  turns: { speaker?: string; text: string }[];
};

export interface Turn {
  /** Empty for a remark. */
  speaker: string;
  text: string;
  extra: Field[];
}

export interface Transcript {
  title: string;
  turns: Turn[];
  extra: Field[];
}

const SPOKEN = /^(\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,2}):\s+(.*)$/u;
const REMARK = /^(?:\(.*\)|\[.*\])$/;

/** Splits lines of the form "Name: words" into turns. Any other line continues the turn before it. */
export function splitTranscript(text: string): TranscriptDocument {
  const turns: TranscriptDocument["turns"] = [];
  for (const line of text.split("\n").map((untrimmed) => untrimmed.trim())) {
    if (line === "") continue;
    const [, speaker, words] = SPOKEN.exec(line) ?? [];
    const last = turns.at(-1);
    if (speaker !== undefined) turns.push({ speaker, text: words ?? "" });
    else if (last?.speaker !== undefined && !REMARK.test(line)) last.text += `\n${line}`;
    else turns.push({ text: line });
  }
  return { turns };
}

/** Types a transcript of any shape, plain text included, and loses none of its strings. */
export function readTranscript(value: Json): Transcript {
  const transcript = new Loose(typeof value === "string" ? splitTranscript(value) : value, "turns");
  return {
    title: transcript.text("title"),
    turns: transcript.list("turns", "messages").map(readTurn),
    extra: transcript.rest(),
  };
}

function readTurn(value: Json): Turn {
  const turn = new Loose(value, "text");
  return { speaker: turn.text("speaker", "role"), text: turn.text("text", "content"), extra: turn.rest() };
}
