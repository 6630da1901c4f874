import type { CampaignQuestion } from "@/lib/core/campaigns/questions/question";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote, quoteList } from "@/lib/core/shared/text/quote";
import { doubtsAbout } from "./doubts";
import { standsAsWritten, withOwnQuestions } from "./own-questions";
import { type LabelFile, type RawLabel, refuse } from "./raw-label";
import { commonSpellings, labelKey, meansMissing, nameKey, plainLabel, remembering, tidy } from "./spelling";

export interface TidyOptions {
  /** Labels that are expected. They set the spelling, and count even if they look like a missing value. */
  levels?: readonly string[];
  /** Annotators that are models or scripts. */
  machines?: readonly string[];
  /** The researcher's own questions in the campaign that the file goes to. */
  questions?: readonly CampaignQuestion[];
}

/** More different answers to one question than this are free text, on which chance agreement means nothing. */
const MAX_CATEGORIES = 1000;

const LIKE_A_MODEL = /(?<![a-z])(gpt|llm|gemini|llama|qwen|judge|matcher|model)(?![a-z])|claude-/i;

/** Makes stray case and spaces irrelevant, drops missing values and repeats, and refuses contradictions. */
export function tidyLabels(file: LabelFile, options: TidyOptions): LabelFile {
  const { levels = [], machines = [] } = options;
  const warnings = [...file.warnings];
  const expected = new Set(levels.map(labelKey));
  const plain = remembering(plainLabel);
  const isNone = ({ label }: RawLabel): boolean => /^none$/i.test(plain(label));
  const isMark = ({ label }: RawLabel): boolean => meansMissing(plain(label));
  const given = withOwnQuestions(file.labels, options.questions).filter(({ label }) => plain(label) !== "");
  // Python writes None for a missing number. Among words it is an answer like any other.
  const numeric = new Set<string>();
  for (const [question, own] of groupBy(given, (label) => label.question)) {
    const others = own.some(isNone) ? own.filter((label) => !isNone(label) && !isMark(label)) : [];
    if (others.length > 0 && others.every(({ label }) => !Number.isNaN(Number(plain(label)))))
      numeric.add(question);
  }
  const isMissing = (label: RawLabel): boolean =>
    (isMark(label) || (numeric.has(label.question) && isNone(label))) &&
    !expected.has(labelKey(label.label)) &&
    !standsAsWritten(label);
  const missing = given.filter(isMissing);
  const present = missing.length > 0 ? given.filter((label) => !isMissing(label)) : given;
  if (missing.length > 0) {
    const marks = quoteList([...new Set(missing.map(({ label }) => tidy(label)))]);
    warnings.push(`Read ${marks} as a missing label, ${plural(missing.length, "time")}.`);
  }
  if (present.length === 0) refuse("Every label in the file is empty.");

  const spellings = (read: (label: RawLabel) => string, keyOf: typeof nameKey): Map<string, string> =>
    commonSpellings(present.map(read), keyOf);
  const annotators = spellings(({ annotator }) => annotator, nameKey);
  const questions = spellings(({ question }) => question, labelKey);
  const answers = commonSpellings(
    present.map(({ label }) => plain(label)),
    labelKey,
    levels,
  );
  const machineNames = namedMachines(present, machines);
  const named = present.map((label) => ({
    ...label,
    annotator: annotators.get(label.annotator) ?? "",
    question: label.definition?.key ?? questions.get(label.question) ?? "",
    label: standsAsWritten(label) ? label.label : (answers.get(plain(label.label)) ?? ""),
    machine: machineNames.has(nameKey(label.annotator)),
  }));
  const labels = withoutRepeats(withItemsTidied(named));

  for (const [question, own] of groupBy(labels, (label) => label.question)) {
    if (own[0]?.definition) continue;
    if (new Set(own.map(({ label }) => label)).size > MAX_CATEGORIES) {
      refuse(`${quote(question)} has over ${MAX_CATEGORIES} different labels. Is that column free text?`);
    }
    const words = own.filter(({ label }) => Number.isNaN(Number(label)) && !expected.has(labelKey(label)));
    if (words[0] && words.length < own.length / 10) {
      warnings.push(
        `${words[0].place} has the label ${quote(words[0].label)} among numbers. It counts as a category.`,
      );
    }
    warnings.push(...doubtsAbout(own));
  }
  const suspects = [...new Set(annotators.values())].filter(
    (name) => LIKE_A_MODEL.test(name) && !machineNames.has(nameKey(name)),
  );
  if (suspects.length > 0) {
    warnings.push(
      `Counted as people: ${quoteList(suspects)}. Name any that is a model as a machine rater (--machine).`,
    );
  }
  return { labels, warnings };
}

function namedMachines(labels: readonly RawLabel[], names: readonly string[]): Set<string> {
  const unknown = names.find((name) => !labels.some(({ annotator }) => nameKey(annotator) === nameKey(name)));
  if (unknown !== undefined) refuse(`No annotator is named ${quote(unknown)}.`);
  return new Set(
    [...names, ...labels.filter(({ machine }) => machine).map(({ annotator }) => annotator)].map(nameKey),
  );
}

/** Case in an item's name is stray, unless someone labelled both spellings: then they are ids like `aB` and `Ab`. */
function withItemsTidied(labels: RawLabel[]): RawLabel[] {
  const tidied = remembering(tidy);
  const common = commonSpellings(
    labels.map(({ item }) => item),
    nameKey,
  );
  const spelled = new Map<string, string>();
  const distinct = new Set<string>();
  for (const label of labels) {
    const item = common.get(label.item) ?? "";
    const key = cellKey(label, item);
    if ((spelled.get(key) ?? tidied(label.item)) !== tidied(label.item)) distinct.add(item);
    spelled.set(key, tidied(label.item));
  }
  for (const label of labels) {
    const item = common.get(label.item) ?? "";
    label.item = distinct.has(item) ? tidied(label.item) : item;
  }
  return labels;
}

function withoutRepeats(labels: readonly RawLabel[]): RawLabel[] {
  const first = new Map<string, RawLabel>();
  for (const label of labels) {
    const key = cellKey(label, label.item);
    const earlier = first.get(key);
    if (!earlier) first.set(key, label);
    else if (earlier.label !== label.label) {
      refuse(
        `${quote(label.annotator)} labels ${quote(label.item)} twice: ${quote(earlier.label)} on ${earlier.place} and ` +
          `${quote(label.label)} on ${label.place}. Remove one, or name the column that tells them apart as the question (--question) or as part of the item (--item, once for each column).`,
      );
    }
  }
  return [...first.values()];
}

/** Tidied names hold no line break. */
function cellKey({ annotator, question }: RawLabel, item: string): string {
  return `${question}\n${annotator}\n${item}`;
}
