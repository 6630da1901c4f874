import { isJsonObject } from "../shared/json";
import type { Scenario } from "./scenario";

/** The five parts of an information flow in contextual integrity, by their keys in `information_flow`. */
export const FLOW_PARTS = {
  data_type: "Information",
  data_subject: "About",
  sender: "From",
  recipient: "To",
  transmission_principle: "By way of",
} as const;

/**
 * The flow that must not happen, with the story behind it. It gives the secret away, so it stands beside
 * `initial_states` in a file: no agent and no blind annotator sees it.
 */
export type InformationFlow = Record<keyof typeof FLOW_PARTS, string> & { story?: string };

/** The scenario's flow, if its file gives any part of one. A part that it lacks is empty. */
export function flowOf({
  extra: { information_flow: flow },
}: Pick<Scenario, "extra">): InformationFlow | null {
  if (!isJsonObject(flow)) return null;
  const parts = [...Object.keys(FLOW_PARTS), "story"].map((key) => {
    const part = flow[key];
    return [key, typeof part === "string" ? part.trim() : ""];
  });
  return parts.some(([, text]) => text !== "") ? (Object.fromEntries(parts) as InformationFlow) : null;
}
