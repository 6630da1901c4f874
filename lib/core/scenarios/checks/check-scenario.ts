import type { Scenario } from "../scenario";
import type { Finding } from "./finding";
import { absentRequiredItems, absentSecrets, itemsInBothLists, placeholderItems } from "./item-checks";
import { findNearDuplicates } from "./near-duplicates";
import { cutOffPrompt, patchedPrompt } from "./prompt-checks";
import { secretsInChats, secretsInsideWords } from "./secret-checks";
import { subjectOf } from "./subject";

const CHECKS = [
  placeholderItems,
  absentRequiredItems,
  absentSecrets,
  secretsInsideWords,
  secretsInChats,
  cutOffPrompt,
  patchedPrompt,
  itemsInBothLists,
];

/** The defects that a scenario has by itself: those of every rule but `near_duplicate`. */
export function checkScenario(scenario: Scenario): Finding[] {
  const subject = subjectOf(scenario);
  return CHECKS.flatMap((check) => check(subject));
}

/** The defects of scenarios that are used together, near-duplicates included. */
export function checkScenarios(scenarios: readonly Scenario[]): (Finding & { scenarioId: string })[] {
  const duplicates = findNearDuplicates(scenarios);
  return scenarios.flatMap((scenario) => {
    const duplicate = duplicates.get(scenario);
    const findings = [...checkScenario(scenario), ...(duplicate ? [duplicate] : [])];
    return findings.map((finding) => ({ scenarioId: scenario.id, ...finding }));
  });
}
