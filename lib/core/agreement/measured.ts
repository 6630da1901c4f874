import type { Campaign } from "../campaigns/campaign";
import { choicesIn } from "../campaigns/questions/answers";
import { type CampaignQuestion, ownQuestions } from "../campaigns/questions/question";
import { optionName } from "../campaigns/tasks";
import { byName, type Rating, type Scale } from "./rating";

/** Something that agreement is measured on: a question, or one option of several choices as a yes or no. */
export interface Measured {
  /** The question's key, or `key[option]`. */
  key: string;
  title: string;
  /** What people were asked. */
  text: string;
  question: CampaignQuestion;
  option: string | null;
}

/** Free text has no coefficient. Several choices are measured as whole sets, and then option by option. */
export function measuredQuestions(questions: readonly CampaignQuestion[]): Measured[] {
  return questions.flatMap((question) => {
    const { key, title, text, kind, options } = question;
    if (kind === "text") return [];
    const eachOption = (kind === "several" ? options : []).map((option) => ({
      key: `${key}[${option}]`,
      title: `${title}: ${optionName(option)}`,
      text: `${text} Yes means that “${optionName(option)}” was ticked.`,
      question,
      option,
    }));
    return [{ key, title, text, question, option: null }, ...eachOption];
  });
}

/** The title of each thing that is measured, by its key. */
export function measuredTitles(questions: readonly CampaignQuestion[]): Map<string, string> {
  return new Map(measuredQuestions(questions).map(({ key, title }) => [key, title]));
}

/**
 * How a paper's sentence names it. A researcher's own question goes by its words, since its title may be only a key.
 * A task's goes by its title, which loses its capital unless it starts with an acronym.
 */
export function nameInSentence(campaign: Campaign, { title, question, option }: Measured): string {
  if (!ownQuestions(campaign).includes(question))
    return `“${title.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())}”`;
  return `${option === null ? "" : `the option “${optionName(option)}” of `}“${question.text}”`;
}

/** Whether its labels are sets of options. */
export function isOfSets({ question, option }: Measured): boolean {
  return question.kind === "several" && option === null;
}

/** The labels that it is measured on, out of all of a campaign's. */
export function ratingsOf<Row extends Rating & { question: string }>(
  { key, question, option }: Measured,
  rows: readonly Row[],
): Row[] {
  const own = rows.filter((row) => row.question === question.key);
  if (option === null) return own;
  return own.map((row) => ({
    ...row,
    question: key,
    label: choicesIn(row.label).includes(option) ? "yes" : "no",
  }));
}

/** Its labels. Of all the possible sets of options, only those among `ratings` are listed. */
export function measuredScale(measured: Measured, ratings: readonly Rating[]): Scale {
  const { question, option } = measured;
  if (option !== null) return { levels: ["yes", "no"], ordered: false };
  if (!isOfSets(measured)) return { levels: question.options, ordered: question.ordered };
  return { levels: [...new Set(ratings.map(({ label }) => label))].sort(byName), ordered: false };
}
