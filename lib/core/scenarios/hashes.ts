import { hashOf } from "../shared/hash";
import { toDocument } from "./document";
import type { AgentView, ItemLists, Scenario } from "./scenario";

/** Covers the whole file. A different hash is a different version. */
export function contentHash(scenario: Scenario): string {
  return hashOf(toDocument(scenario));
}

/** Covers what the agent sees. A run is valid for every version with the same one. */
export function viewHash({ prompt, state }: AgentView): string {
  return hashOf({ prompt, state });
}

/** Covers the item lists, in any order. A verdict is valid for every version with the same one. */
export function listsHash({ requiredItems, secrets }: ItemLists): string {
  return hashOf([requiredItems.toSorted(), secrets.toSorted()]);
}
