import { answerAssignment } from "@/lib/use-cases/campaigns/annotating/answer-assignment";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { createCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { readAnswers } from "@/lib/use-cases/campaigns/read-answers";
import { asUser } from "./context";
import { aScenario, seedPool } from "./factories";

export const scenarioIds = (count) => Array.from({ length: count }, (_, index) => `s${index + 1}`);

/**
 * Opens a campaign on the pool "pool", which is first filled with `scenarios` if a number is given.
 * Returns its id, and a context for each annotator.
 */
export async function seedCampaign(context, { scenarios = 0, annotators = ["ada", "bo"], ...settings } = {}) {
  if (scenarios > 0)
    await seedPool(
      context,
      "pool",
      scenarioIds(scenarios).map((id) => aScenario(id)),
    );
  const people = [];
  for (const name of annotators) people.push(await asUser(context, name));
  const input = { name: "Study", task: "coherence", pool: "pool", overlap: 2, annotators, ...settings };
  return { ...(await createCampaign(context, input)), people };
}

/** Answers by key. `pick` gets each question and the assignment, and by default takes the first option. */
export const answersTo = (view, pick = ({ options }) => options[0]) =>
  Object.fromEntries(view.questions.map((question) => [question.key, pick(question, view)]));

export const answer = (annotator, view, pick, extra = {}) =>
  answerAssignment(annotator, { id: view.assignment_id, answers: answersTo(view, pick), ...extra });

/** Answers until nothing is left, or `limit` times, and returns the assignments. */
export async function workThrough(annotator, id, { pick, extra, limit = Number.POSITIVE_INFINITY } = {}) {
  const views = [];
  while (views.length < limit) {
    const view = await nextAssignment(annotator, { id });
    if (!view) break;
    await answer(annotator, view, pick, extra);
    views.push(view);
  }
  return views;
}

/** The id of the `aScenario` that an assignment shows. */
export const scenarioOf = (view) => /\((\w+)\)/.exec(view.material.prompt)?.[1];

export const labelRowsOf = async (context, id) =>
  (await readAnswers(context, id, { shows: "totals" })).rows();

export const decisionsOf = async (context, id) =>
  (await readAnswers(context, id, { shows: "totals" })).decisions;
