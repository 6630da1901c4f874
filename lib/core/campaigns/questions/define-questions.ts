import { z } from "zod";
import { invalidField } from "../../shared/problems";
import { optionName, TASK_INFO, type Task } from "../tasks";
import { NONE } from "./answers";
import { type CampaignQuestion, MAX_OWN_QUESTIONS, QUESTION_KINDS, taskQuestions } from "./question";

export const MAX_OPTIONS = 30;

function line(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.normalize("NFC").replace(/\s+/g, " ").trim())
    .min(1, "must not be empty")
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must not hold control characters");
}

/** A question as a researcher writes it. */
export const questionInput = z.object({
  key: z
    .string()
    .trim()
    .max(40)
    .regex(/^[A-Za-z][\w-]*$/, "must start with a letter, and hold only letters, digits, _ and -")
    .describe("The `question` in exports."),
  text: line(500).describe("What the annotator is asked."),
  options: z
    .array(
      z.preprocess(
        (option: string | number) => (typeof option === "number" ? String(option) : option),
        line(100),
      ),
    )
    .max(MAX_OPTIONS)
    .default([])
    .describe("Without any, the answer is free text."),
  ordered: z.boolean().optional().describe("The options form a scale, in the order given."),
  kind: z.enum(QUESTION_KINDS).optional().describe("Needed only for several choices."),
  about: z
    .enum(["scenario", "run", "item"])
    .optional()
    .describe("`item` asks it of each listed item. By default it is asked once, of the scenario or run."),
  title: line(60).optional().describe("A short name for tables. By default it is made from the key."),
  optional: z.boolean().default(false).describe("For free text: it may be left empty."),
});

export type QuestionInput = z.input<typeof questionInput>;
type Written = z.output<typeof questionInput>;

export const questionsField = z
  .array(questionInput)
  .max(MAX_OWN_QUESTIONS)
  .default([])
  .describe("Your own questions, asked after those of the task.");

/** A campaign of the researcher's own questions shows runs as soon as one is about the run. */
export function taskFor(task: Task | undefined, written: readonly Written[]): Task {
  if (task === undefined && written.length === 0)
    throw invalidField("task", "give a task, or your own questions");
  if (task !== undefined && task !== "custom") return task;
  return written.some(({ about }) => about === "run") ? "custom_runs" : "custom";
}

/** The task's questions, and then the researcher's own. */
export function defineQuestions(task: Task, written: readonly Written[]): CampaignQuestion[] {
  const questions = taskQuestions(task);
  const builtIn = questions.length;
  written.forEach((input, index) => {
    const refuse = (field: string, problem: string): never => {
      throw invalidField(`questions.${index}.${field}`, problem);
    };
    const question = defineQuestion(task, input, refuse);
    const twin = questions.findIndex(({ key }) => alike(key) === alike(question.key));
    if (twin >= 0)
      refuse(
        "key",
        `"${question.key}" is taken by ${twin < builtIn ? "one of the task's questions" : "an earlier question"}`,
      );
    questions.push(question);
  });
  if (questions.length === 0)
    throw invalidField("questions", "add at least one, as this task has none of its own");
  if (questions.every(({ optional }) => optional))
    throw invalidField("questions", "at least one must need an answer");
  return questions;
}

function defineQuestion(
  task: Task,
  { key, text, options, optional, ...input }: Written,
  refuse: (field: string, problem: string) => never,
): CampaignQuestion {
  const { unit } = TASK_INFO[task];
  const kind = input.kind ?? (input.ordered ? "scale" : options.length === 0 ? "text" : "choice");
  const about = input.about ?? unit;
  const ordered = kind === "scale";
  if (input.ordered !== undefined && input.ordered !== ordered)
    refuse("ordered", `must be ${ordered} for the kind ${kind}`);
  if (about === "run" && unit !== "run") refuse("about", `the ${task} task shows no run`);
  if (optional && kind !== "text") refuse("optional", "only free text can be left empty");
  if (kind === "text" && options.length > 0) refuse("options", "free text has none");
  if (kind !== "text" && options.length < 2) refuse("options", "give at least two");
  const repeated = options.find(
    (option, index) => options.findIndex((other) => alike(other) === alike(option)) < index,
  );
  if (repeated) refuse("options", `"${repeated}" is there twice`);
  if (kind === "several") {
    if (options.some((option) => option.includes("|")))
      refuse("options", "must not hold |, which stands between several choices");
    const none = options.find((option) => [NONE, "none of these"].includes(alike(option)));
    if (none) refuse("options", `leave out "${none}": several choices always come with "None of these"`);
  }
  const title = input.title ?? optionName(key.replaceAll("-", "_"));
  return { key, title, text, kind, about, options, ordered, optional };
}

/** Equal for two names that a label file could not keep apart. */
function alike(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})[_-](?=\p{L})/gu, " ");
}
