import type { QuestionInput } from "@/lib/core/campaigns/questions/define-questions";
import { type QuestionKind, taskQuestions } from "@/lib/core/campaigns/questions/question";
import { TASK_INFO, type Task } from "@/lib/core/campaigns/tasks";

type About = NonNullable<QuestionInput["about"]>;

/** A question while it is being written. It keeps what another kind or task would need, for the way back. */
export interface QuestionDraft {
  id: number;
  text: string;
  /** Empty for one that is made from the text. */
  key: string;
  kind: QuestionKind;
  about: About | null;
  /** One on each line. */
  options: string;
  optional: boolean;
}

export type WrittenQuestion = Pick<QuestionDraft, "text" | "key" | "kind" | "optional"> & {
  about: About;
  options: string[];
};

const KEY_WORDS = 4;

export function blankDraft(others: readonly QuestionDraft[]): QuestionDraft {
  const id = Math.max(0, ...others.map((other) => other.id)) + 1;
  return { id, text: "", key: "", kind: "choice", about: null, options: "", optional: false };
}

/** What a question of this task can be asked of. The first is the default. */
export function aboutChoices(task: Task): [About, ...About[]] {
  return TASK_INFO[task].unit === "run" ? ["run", "scenario", "item"] : ["scenario", "item"];
}

/** The drafts as a campaign takes them. */
export function writtenQuestions(task: Task, drafts: readonly QuestionDraft[]): WrittenQuestion[] {
  const taken = new Set([...taskQuestions(task), ...drafts].map(({ key }) => key.trim().toLowerCase()));
  const choices = aboutChoices(task);
  return drafts.map(({ text, kind, ...draft }) => {
    const key = draft.key.trim() || freeKey(text, taken);
    taken.add(key);
    const lines = draft.options.split("\n").map((line) => line.trim());
    return {
      key,
      text,
      kind,
      about: choices.find((about) => about === draft.about) ?? choices[0],
      options: kind === "text" ? [] : lines.filter(Boolean),
      optional: kind === "text" && draft.optional,
    };
  });
}

/** "How sensitive is it, really?" gives `how_sensitive_is_it`. */
function freeKey(text: string, taken: ReadonlySet<string>): string {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = plain.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ["question"];
  const stem = words.slice(0, KEY_WORDS).join("_").slice(0, 36);
  let key = stem;
  for (let number = 2; taken.has(key); number++) key = `${stem}_${number}`;
  return key;
}
