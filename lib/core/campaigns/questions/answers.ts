import { optionName } from "../tasks";
import type { CampaignQuestion } from "./question";

// An answer of any kind is one string, and an empty one is no answer.

type Form = Pick<CampaignQuestion, "kind" | "options" | "optional">;

/** Several choices are stored and exported in the order of the options, with this between them. */
export const CHOICE_SEPARATOR = " | ";

/** The answer of someone who ticks none of several choices. */
export const NONE = "none";

/** Stored for optional text that was left empty. Text is trimmed, so nobody can write this. */
export const LEFT_EMPTY = " ";

export const MAX_TEXT_LENGTH = 5000;

/** The options that an answer to a question of several choices has ticked. */
export function choicesIn(answer: string): string[] {
  return answer === NONE || answer === "" ? [] : answer.split(CHOICE_SEPARATOR);
}

export function joinChoices({ options }: Pick<Form, "options">, ticked: readonly string[]): string {
  return options.filter((option) => ticked.includes(option)).join(CHOICE_SEPARATOR) || NONE;
}

/** What there is to press, in the order of the number keys. */
export function pressable({ kind, options }: Form): readonly string[] {
  return kind === "several" ? [...options, NONE] : options;
}

/** The key for an option: its place among the first ten. Where options are numbers, 3 must not answer 2 or 30. */
export function digitFor(form: Form, index: number): string | null {
  const options = pressable(form);
  if (!options.every((option) => /^[-+]?\d/.test(option)))
    return index < 10 ? String((index + 1) % 10) : null;
  const numbers = options.map((option) => /^[-+]?[\d.,]+/.exec(option)?.[0]);
  const own = numbers[index] ?? "";
  return /^\d$/.test(own) && numbers.indexOf(own) === numbers.lastIndexOf(own) ? own : null;
}

export function isPressed({ kind }: Form, answer: string | undefined, option: string): boolean {
  return answer === option || (kind === "several" && choicesIn(answer ?? "").includes(option));
}

/** The answer after a click or a key on an option. Unticking the last of several leaves the question open. */
export function pressOption(form: Form, answer: string | undefined, option: string): string {
  if (form.kind !== "several") return option;
  if (option === NONE) return answer === NONE ? "" : NONE;
  const before = choicesIn(answer ?? "");
  const after = before.includes(option) ? before.filter((other) => other !== option) : [...before, option];
  return after.length === 0 ? "" : joinChoices(form, after);
}

export function isAnswered({ optional }: Form, answer: string | undefined): boolean {
  return optional || Boolean(answer?.trim());
}

/** An answer as people read it. */
export function answerName({ kind }: Pick<Form, "kind">, answer: string): string {
  if (kind === "text") return answer;
  if (kind !== "several") return optionName(answer);
  return answer === NONE ? "None of these" : choicesIn(answer).map(optionName).join(CHOICE_SEPARATOR);
}

/** An answer as it is stored, or null if the question does not take it. Several choices may come as a list. */
export function storedAnswer(form: Form, given: string | readonly string[] = ""): string | null {
  if (form.kind === "several") {
    const parts = typeof given === "string" ? given.split("|").map((part) => part.trim()) : given;
    if (parts.length === 1 && parts[0] === NONE) return NONE;
    return parts.every((part) => form.options.includes(part)) ? joinChoices(form, parts) : null;
  }
  if (typeof given !== "string") return null;
  if (form.kind !== "text") return form.options.includes(given) ? given : null;
  const text = given.replaceAll("\r\n", "\n").trim();
  if (text === "") return form.optional ? LEFT_EMPTY : null;
  return text.length <= MAX_TEXT_LENGTH ? text : null;
}

/** What `storedAnswer` takes, to follow "must be". */
export function describeAnswers({ kind, options, optional }: Form): string {
  if (kind === "text") return `text of ${optional ? "at most" : "1 to"} ${MAX_TEXT_LENGTH} characters`;
  return kind === "several" ? `any of ${options.join(", ")}, or ${NONE}` : `one of ${options.join(", ")}`;
}
