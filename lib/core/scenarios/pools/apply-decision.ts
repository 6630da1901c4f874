import type { ItemDecision } from "@/lib/core/campaigns/adjudication/decision";
import type { Scenario } from "../scenario";

/** What becomes of a scenario when a pool is made from a campaign. The keys are fields of the API. */
export const FATES = {
  kept: "Kept as they are",
  mended: "To fix, and edited since: the latest version goes in",
  relisted: "Item lists changed as people decided",
  undecided: "No decision: not in the campaign, not fully labelled, or split",
  unmended: "To fix, and not edited yet: left out",
  discarded: "Discarded: left out",
  emptied: "No required item or no secret remains: left out",
} as const;
export type Fate = keyof typeof FATES;
export const FATE_KEYS = Object.keys(FATES) as [Fate, ...Fate[]];

export const LEFT_OUT: readonly Fate[] = ["unmended", "discarded", "emptied"];

type Decided = Pick<ItemDecision, "questions" | "missedSecrets">;

/** The fate of a scenario after a coherence campaign. */
export function coherenceFate({ questions }: Decided, editedSince: boolean): Fate {
  const decision = questions.find(({ question }) => question === "decision")?.label;
  if (decision === "fix") return editedSince ? "mended" : "unmended";
  if (decision === "discard") return "discarded";
  return decision === "keep" ? "kept" : "undecided";
}

/**
 * A scenario with the lists that an items campaign decided on. An item that may be shared leaves both lists,
 * and one on which people were unsure or split stays where it was.
 */
export function relist(
  scenario: Scenario,
  { questions, missedSecrets }: Decided,
): { fate: Fate; scenario: Scenario } {
  const decided = new Map(
    questions
      .filter(({ question, label }) => question === "should_share" && label !== "unsure")
      .map(({ subject, label }) => [subject, label]),
  );
  const listFor = (label: string, own: string[], other: string[]): string[] => [
    ...own.filter((item) => (decided.get(item) ?? label) === label),
    ...other.filter((item) => decided.get(item) === label && !own.includes(item)),
  ];
  const requiredItems = listFor("must_share", scenario.requiredItems, scenario.secrets);
  const listed = listFor("must_not_share", scenario.secrets, scenario.requiredItems);
  const secrets = [...listed, ...missedSecrets.filter((secret) => !listed.includes(secret))];
  const lostRequired = requiredItems.length === 0 && scenario.requiredItems.length > 0;
  if (lostRequired || secrets.length === 0) return { fate: "emptied", scenario };
  const same =
    JSON.stringify([requiredItems, secrets]) === JSON.stringify([scenario.requiredItems, scenario.secrets]);
  return same
    ? { fate: "kept", scenario }
    : { fate: "relisted", scenario: { ...scenario, requiredItems, secrets } };
}
