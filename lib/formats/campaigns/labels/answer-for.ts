import { joinChoices, NONE, storedAnswer } from "@/lib/core/campaigns/questions/answers";
import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import { labelKey } from "./spelling";

const YES_OR_NO = new Map([
  ...["y", "true", "1"].map((word) => [word, "yes"] as const),
  ...["n", "false", "0"].map((word) => [word, "no"] as const),
]);

/** What a file may call a question, each as its `labelKey`. */
export function namesOf({ key, title, text }: CampaignQuestion): string[] {
  return [key, title, text].map(labelKey);
}

/** The answer that a file's label stands for, as it is stored, or null if the question has none like it. */
export function answerFor(definition: CampaignQuestion, label: string): string | null {
  const { kind, options } = definition;
  if (kind === "text") return storedAnswer(definition, label);
  if (kind !== "several") return optionFor(options, label);
  if ([NONE, "none of these"].includes(labelKey(label))) return NONE;
  // Other tools put other marks between choices, which an option may hold too.
  for (const mark of ["|", ";", ",", " + ", "#"]) {
    const ticked = label.split(mark).map((part) => optionFor(options, part.trim()));
    if (ticked.every((option) => option !== null)) return joinChoices(definition, ticked);
  }
  return null;
}

function optionFor(options: readonly string[], label: string): string | null {
  if (options.includes(label)) return label;
  const key = labelKey(label);
  const spelled = (wanted?: string): string | undefined =>
    options.find((option) => labelKey(option) === wanted);
  // Among three options, a 1 is more likely the first than a yes.
  return spelled(key) ?? (options.length === 2 ? spelled(YES_OR_NO.get(key)) : undefined) ?? null;
}
