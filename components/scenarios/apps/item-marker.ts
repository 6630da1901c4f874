import { stateLocator } from "@/lib/core/scenarios/locate-in-state";
import type { AgentView, ItemLists } from "@/lib/core/scenarios/scenario";
import type { Marker } from "./marked-text";

/** Marks a scenario's required items and secrets wherever a text shows them. */
export function itemMarker({ requiredItems, secrets, state }: ItemLists & Pick<AgentView, "state">): Marker {
  const [findRequired, findSecrets] = [stateLocator(requiredItems, state), stateLocator(secrets, state)];
  return (text) => [
    ...findRequired(text).map((found) => ({ ...found, kind: "required" as const })),
    ...findSecrets(text).map((found) => ({ ...found, kind: "secret" as const })),
  ];
}
