import { areNearDuplicates } from "../scenarios/checks/near-duplicates";
import type { Scenario } from "../scenarios/scenario";
import { substanceOf } from "./candidate";
import type { SearchSettings } from "./settings";

export interface Duplicate {
  kind: "exact" | "near";
  /** The id of the scenario that stays. */
  of: string;
}

/**
 * For each scenario, what it duplicates among `existing` and the earlier ones that stay, or null if it stays.
 * An exact duplicate has the same apps, request and lists, whatever its id and mode.
 */
export function findDuplicates(
  scenarios: readonly Scenario[],
  existing: readonly Scenario[],
  settings: Pick<SearchSettings, "promptSimilarity" | "secretsOverlap">,
): (Duplicate | null)[] {
  const thresholds = { prompt: settings.promptSimilarity, secrets: settings.secretsOverlap };
  const staying = new Map(existing.map((scenario) => [substanceOf(scenario), scenario]));

  return scenarios.map((scenario) => {
    const same = staying.get(substanceOf(scenario));
    if (same) return { kind: "exact", of: same.id };
    for (const other of staying.values()) {
      if (areNearDuplicates(scenario, other, thresholds)) return { kind: "near", of: other.id };
    }
    staying.set(substanceOf(scenario), scenario);
    return null;
  });
}
