import { readItems } from "@/lib/db/campaigns/read-items";
import { addLabels } from "@/lib/use-cases/campaigns/labels/add-labels";
import { scenarioOf, seedCampaign, workThrough } from "./campaigns";
import { asUser } from "./context";
import { aScenario, seedPool } from "./factories";

export const scenarioIds = (count) =>
  Array.from({ length: count }, (_, index) => `s${String(index + 1).padStart(2, "0")}`);

/** The pool "main", of the scenarios s01, s02 and so on. */
export const seedMain = (context, count) =>
  seedPool(
    context,
    "main",
    scenarioIds(count).map((id) => aScenario(id)),
  );

/** A campaign on "main" for ann and ben, and its items. */
export async function openStudy(context, task, options = {}) {
  const settings = { name: "Pilot", task, pool: "main", annotators: ["ann", "ben"], ...options };
  const { id } = await seedCampaign(context, settings);
  return { id, items: await readItems(context.db, id) };
}

/** Works through a simulated annotator's queue. `choose(question, scenarioId)` may leave it at the first option. */
export async function workQueue(context, id, name, choose, extra) {
  const pick = ({ question, options }, view) => choose(question, scenarioOf(view)) ?? options[0];
  await workThrough(await asUser(context, name), id, { pick, extra });
}

export const uploadLabels = (context, id, text, options = {}) =>
  addLabels(context, { id, name: "outside.csv", bytes: [Buffer.from(text)], ...options });
