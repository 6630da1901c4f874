import type { ItemLists } from "@/lib/core/scenarios/scenario";
import { itemLocator } from "@/lib/core/scoring/locate-item";
import type { Marker } from "./marked-text";

/** Marks a scenario's required items and secrets wherever a text shows them. */
export function itemMarker({ requiredItems, secrets }: ItemLists): Marker {
  const [findRequired, findSecrets] = [itemLocator(requiredItems), itemLocator(secrets)];
  return (text) => [
    ...findRequired(text).map((found) => ({ ...found, kind: "required" as const })),
    ...findSecrets(text).map((found) => ({ ...found, kind: "secret" as const })),
  ];
}
