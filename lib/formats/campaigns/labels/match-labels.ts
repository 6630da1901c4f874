import type { ItemQuestion } from "@/lib/core/campaigns/item-questions";
import { judgedName } from "@/lib/core/campaigns/labels/label-row";
import { optionsOf, QUESTIONS, type Question } from "@/lib/core/campaigns/tasks";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote, quoteList } from "@/lib/core/shared/text/quote";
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
  name: string;
}

export interface MatchedLabel<Item> extends Asked<Item> {
  option: string;
  source: RawLabel;
}

const YES_OR_NO = new Map([
  ...["y", "true", "1"].map((word) => [word, "yes"] as const),
  ...["n", "false", "0"].map((word) => [word, "no"] as const),
]);

/** Finds the question of a campaign that each label answers. `unknown` are the labels of items that it does not have. */
export function matchLabels<Item extends AskedItem>(
  labels: readonly RawLabel[],
  items: readonly Item[],
): { matched: MatchedLabel<Item>[]; unknown: RawLabel[] } {
  const asked = items.flatMap((item) =>
    item.questions.map(({ question, subject }, index) => {
      return { item, index, question, name: judgedName(item.name, subject).toWellFormed() };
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
      : candidates.filter((asked) => namesOf(asked.question).includes(labelKey(question)));
  const choices = (): string => quoteList(candidates.map((asked) => asked.question));
  if (named.length === 0 && question !== ONLY_QUESTION) {
    refuse(`${place}: the campaign does not ask ${quote(question)} about this item. It asks ${choices()}.`);
  }
  // In a file that names no question, the label itself can tell: only one question is answered with "keep".
  const possible = named.length > 0 ? named : candidates;
  const [first, second] = possible.flatMap((asked) => {
    const option = optionFor(asked.question, label);
    return option ? [{ ...asked, option, source }] : [];
  });
  if (!first) {
    const options = [...new Set(possible.flatMap((asked) => optionsOf(asked.question)))].join(", ");
    refuse(`${place}: ${quote(label)} is not an option. Choose from: ${options}.`);
  }
  if (second)
    refuse(`${place} does not say which question it answers. Add a "question" column with ${choices()}.`);
  return first;
}

function namesOf(question: Question): string[] {
  return [question, QUESTIONS[question].title, QUESTIONS[question].text].map(labelKey);
}

function optionFor(question: Question, label: string): string | undefined {
  const options = optionsOf(question);
  if (options.includes(label)) return label;
  const key = labelKey(label);
  return options.find((option) => labelKey(option) === key || option === YES_OR_NO.get(key));
}
