import { stringsIn } from "@/lib/core/shared/json";
import type { Scenario } from "../scenario";
import { checkScenario } from "./check-scenario";
import type { Finding } from "./finding";
import { findNearDuplicates } from "./near-duplicates";

const hasText = (texts: string[]): boolean => texts.some((text) => text.trim() !== "");

/** The parts that have not been written yet, each as it stands in a sentence. */
export function lackingIn({ prompt, state, secrets }: Scenario): string[] {
  const parts = { "a request": [prompt], "a secret": secrets, "some text in an app": stringsIn(state) };
  return Object.entries(parts).flatMap(([part, texts]) => (hasText(texts) ? [] : [part]));
}

/** The defects of a scenario that is being written, which include being too like its `original`. */
export function checkDraft(draft: Scenario, original?: Scenario): Finding[] {
  const duplicate = original && findNearDuplicates([draft, original]).get(draft);
  const own = checkScenario(draft).filter(({ path }) => path !== "task_prompt" || hasText([draft.prompt]));
  return duplicate ? [...own, duplicate] : own;
}
