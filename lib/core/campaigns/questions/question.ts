import { QUESTIONS, TASK_QUESTIONS, type Task, type TaskQuestion } from "../tasks";

export const MAX_OWN_QUESTIONS = 30;

/** One choice, several choices, an ordered scale, or free text. */
export const QUESTION_KINDS = ["choice", "several", "scale", "text"] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const KIND_NAMES: Record<QuestionKind, string> = {
  choice: "One choice",
  several: "Several choices",
  scale: "Ordered scale",
  text: "Free text",
};

/** `item` is each required item and secret alike. Only the `verdicts` task, which shows the lists, tells them apart. */
export const ABOUT_NAMES = {
  scenario: "The scenario",
  run: "The run",
  item: "Each listed item",
  required_item: "Each required item",
  secret: "Each secret",
};
export type About = keyof typeof ABOUT_NAMES;

/** A question as its campaign stores it. It never changes once the campaign is opened. */
export interface CampaignQuestion {
  /** The `question` of exports. */
  key: string;
  /** A short name for tables. */
  title: string;
  /** What the annotator is asked. */
  text: string;
  kind: QuestionKind;
  about: About;
  /** Empty for free text. */
  options: readonly string[];
  /** Whether it is a scale, so that weighted coefficients apply. */
  ordered: boolean;
  /** Whether it may be left empty, which only free text can. */
  optional: boolean;
}

const PER_ITEM: Partial<Record<TaskQuestion, About>> = {
  should_share: "item",
  required_conveyed: "required_item",
  secret_revealed: "secret",
};

/** The questions that come with a task. */
export function taskQuestions(task: Task): CampaignQuestion[] {
  return TASK_QUESTIONS[task].map((key) => {
    const { title, text, options, ordered } = QUESTIONS[key];
    const about = PER_ITEM[key] ?? (task === "verdicts" ? "run" : "scenario");
    return { key, title, text, kind: ordered ? "scale" : "choice", about, options, ordered, optional: false };
  });
}

/** The questions that the researcher wrote. */
export function ownQuestions({
  task,
  questions,
}: {
  task: Task;
  questions: readonly CampaignQuestion[];
}): CampaignQuestion[] {
  return questions.filter(({ key }) => !TASK_QUESTIONS[task].some((known) => known === key));
}
