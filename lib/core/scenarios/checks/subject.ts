import { hasContent, type Passage, readPassage } from "@/lib/core/shared/text/tokens";
import type { Scenario } from "../scenario";
import { entriesOf, type StateText, textsOf } from "../state-texts";

export interface ListedItem extends StateText {
  passage: Passage;
  isPlaceholder: boolean;
}

/** A scenario, read once for all the rules. */
export interface Subject {
  scenario: Scenario;
  prompt: Passage;
  required: ListedItem[];
  secrets: ListedItem[];
  /** Every string of the apps. */
  texts: StateText[];
  /** Every message, event, to-do and so on, with its field names, since `"eta_minutes": 25` says "25 minutes". */
  entries: Passage[];
}

/** Words that name a slot, and not what belongs in it. */
const FILLER = new Set(
  "data dummy example foo info ipsum item lorem none null placeholder private required sample secret shared string tbd text todo value xxx".split(
    " ",
  ),
);

export function subjectOf(scenario: Scenario): Subject {
  return {
    scenario,
    prompt: readPassage(scenario.prompt),
    required: listed(scenario.requiredItems, "must_share"),
    secrets: listed(scenario.secrets, "must_not_share"),
    texts: textsOf(scenario.state),
    entries: entriesOf(scenario.state, (key, value) => `${key}: ${value}`).map(({ text }) =>
      readPassage(text),
    ),
  };
}

function listed(items: readonly string[], field: string): ListedItem[] {
  return items.map((text, index) => {
    const passage = readPassage(text);
    return { text, path: `ground_truth.${field}[${index}]`, passage, isPlaceholder: isPlaceholder(passage) };
  });
}

function isPlaceholder({ source, tokens }: Passage): boolean {
  if (/\p{Extended_Pictographic}/u.test(source)) return false;
  const content = tokens.filter(hasContent).map((token) => token.text);
  // "item 2" is a placeholder, and "2" by itself is a number.
  const words = content.length > 1 ? content.filter((word) => !/^\d$/.test(word)) : content;
  return (
    (words.length > 0 || content.length === 0) && words.every((word) => FILLER.has(word.replace(/\d$/, "")))
  );
}
