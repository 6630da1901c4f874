import type { ItemQuestion } from "@/lib/core/campaigns/item-questions";
import { judgedName } from "@/lib/core/campaigns/labels/label-row";
import { MAX_TEXT_LENGTH, pressable } from "@/lib/core/campaigns/questions/answers";
import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import type { Question } from "@/lib/core/campaigns/tasks";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote, quoteList } from "@/lib/core/shared/text/quote";
import { answerFor, namesOf } from "./answer-for";
import { ONLY_QUESTION, type RawLabel, refuse } from "./raw-label";
import { labelKey, nameKey, tidy } from "./spelling";

interface AskedItem {
  id: number;
  name: string;
  questions: ItemQuestion[];
}

/** One question about one item of a campaign. */
interface Asked<Item> {
  item: Item;
  /** Its position among the item's questions. */
  index: number;
  question: Question;
  definition: CampaignQuestion;
  name: string;
}

export interface MatchedLabel<Item> extends Asked<Item> {
  option: string;
  source: RawLabel;
}

/** Finds the question of a campaign that each label answers. `unknown` are the labels of items that it does not have. */
export function matchLabels<Item extends AskedItem>(
  labels: readonly RawLabel[],
  items: readonly Item[],
): { matched: MatchedLabel<Item>[]; unknown: RawLabel[] } {
  const asked = items.flatMap((item) =>
    item.questions.map(({ question, subject, definition }, index) => {
      return { item, index, question, definition, name: judgedName(item.name, subject).toWellFormed() };
    }),
  );
  const exactly = groupBy(asked, ({ name }) => tidy(name));
  const inAnyCase = groupBy(asked, ({ name }) => nameKey(name));
  const matched: MatchedLabel<Item>[] = [];
  const unknown: RawLabel[] = [];
  for (const source of labels) {
    const candidates = exactly.get(source.item) ?? inAnyCase.get(nameKey(source.item));
    if (candidates) matched.push(match(source, candidates));
    else unknown.push(source);
  }
  return { matched, unknown };
}

function match<Item>(source: RawLabel, candidates: Asked<Item>[]): MatchedLabel<Item> {
  const { place, question, label } = source;
  const exact = candidates.filter((asked) => asked.question === question);
  const named =
    exact.length > 0
      ? exact
      : candidates.filter((asked) => namesOf(asked.definition).includes(labelKey(question)));
  const choices = (): string => quoteList(candidates.map((asked) => asked.question));
  if (named.length === 0 && question !== ONLY_QUESTION) {
    refuse(`${place}: the campaign does not ask ${quote(question)} about this item. It asks ${choices()}.`);
  }
  // In a file that names no question, the label itself can tell: only one question is answered with "keep".
  // Free text would take any label, a mistyped one too.
  const closed = candidates.filter(({ definition }) => definition.kind !== "text");
  const possible = [named, closed, candidates].find((some) => some.length > 0) ?? [];
  const [first, second] = possible.flatMap((asked) => {
    const option = answerFor(asked.definition, label);
    return option ? [{ ...asked, option, source }] : [];
  });
  if (!first) {
    const options = [...new Set(possible.flatMap((asked) => pressable(asked.definition)))].join(", ");
    if (!options) refuse(`${place}: free text can have at most ${MAX_TEXT_LENGTH} characters.`);
    refuse(`${place}: ${quote(label)} is not an option. Choose from: ${options}.`);
  }
  if (second)
    refuse(`${place} does not say which question it answers. Add a "question" column with ${choices()}.`);
  return first;
}
