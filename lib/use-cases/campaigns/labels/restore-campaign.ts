import { randomBytes } from "node:crypto";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { type ItemQuestion, questionsFor } from "@/lib/core/campaigns/item-questions";
import { itemName, judgedName } from "@/lib/core/campaigns/labels/label-row";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote } from "@/lib/core/shared/text/quote";
import { insertItems, insertSlots, type NewItem } from "@/lib/db/campaigns/insert-items";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { readVersions, type Version } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { type CampaignFacts, detailsIn } from "@/lib/formats/campaigns/labels/export-columns";
import { OWN_QUESTIONS } from "@/lib/formats/campaigns/labels/own-questions";
import { type RawLabel, refuse } from "@/lib/formats/campaigns/labels/raw-label";
import { tidy } from "@/lib/formats/campaigns/labels/spelling";

const NO_GUIDELINES =
  "This campaign was restored from an export of its labels, which does not hold its guidelines.";

/** What stands between an item's name and the listed item. */
const SUBJECT_MARK = judgedName("", "");

/** A closed campaign with the items that an export has labels for, and no labels yet. */
export async function restoreCampaign(
  tx: Db,
  facts: CampaignFacts,
  labels: readonly RawLabel[],
): Promise<Campaign> {
  if (facts.questions.length === 0)
    refuse(`No row says what was asked, in the column "${OWN_QUESTIONS}". Export the labels again.`);
  const pool = await tx.pool.findUnique({ where: { name: facts.poolName }, include: { members: true } });
  const items = await itemsOf(tx, facts, labels, new Set(pool?.members.map(({ versionId }) => versionId)));
  const { id } = await tx.campaign.create({
    data: {
      ...facts,
      status: "closed",
      poolId: pool?.id,
      questions: JSON.stringify(facts.questions),
      sample: JSON.stringify(facts.sample),
      size: items.length,
      extraOnDisagreement: labels.some(({ extra }) => extra),
      salt: randomBytes(16).toString("hex"),
      guidelines: { create: { version: 1, text: NO_GUIDELINES } },
    },
  });
  await insertItems(tx, id, items);
  await insertSlots(tx, id);
  return requireCampaign(tx, id);
}

async function itemsOf(
  tx: Db,
  facts: CampaignFacts,
  labels: readonly RawLabel[],
  inPool: Set<number>,
): Promise<NewItem[]> {
  const scenarioOf = ({ detail }: RawLabel): string => detail?.("scenarioid").trim() ?? "";
  const scenarioId = { in: [...new Set(labels.map(scenarioOf))] };
  const versions = groupBy(await readVersions(tx, { scenarioId }), ({ scenario }) => scenario.id);
  const runs = TASK_INFO[facts.task].unit === "run" ? await runsByName(tx, scenarioId.in) : null;

  return [...groupBy(labels, ({ item }) => item.split(SUBJECT_MARK, 1)[0] ?? item)].map(([name, own]) => {
    const [first] = own as [RawLabel];
    const run = runs?.get(name);
    const candidates = (versions.get(scenarioOf(first)) ?? []).filter(
      ({ viewHash }) => !run || run.viewHash === viewHash,
    );
    const version = candidates.find(({ id }) => inPool.has(id)) ?? candidates.at(-1);
    if (!version || (runs && !run)) {
      const [what, source] = version
        ? [`run ${quote(name)}`, "runs"]
        : [`scenario ${quote(scenarioOf(first))}`, "scenarios"];
      refuse(
        `${first.place}: there is no ${what} here. Import the ${source} first, or along with the labels.`,
      );
    }
    return {
      name,
      versionId: version.id,
      runId: run?.id ?? null,
      questions: questionsIn(facts, version, name, own),
      probability: detailsIn(first).probability ?? null,
      stratum: "",
    };
  });
}

/** The scenario's questions, and any more that the file answers: its lists may have been edited since. */
function questionsIn(
  { task, questions: definitions }: CampaignFacts,
  { scenario }: Version,
  name: string,
  labels: RawLabel[],
): ItemQuestion[] {
  const keyOf = (question: string, item: string): string => `${question} ${tidy(item.toWellFormed())}`;
  const listed = questionsFor(task, scenario, definitions);
  const questions = new Map(
    listed.map((asked) => [keyOf(asked.question, judgedName(name, asked.subject)), asked]),
  );
  for (const label of labels) {
    const definition = definitions.find(({ key }) => key === label.question);
    const subject = label.item === name ? null : label.item.slice(name.length + SUBJECT_MARK.length);
    const key = keyOf(label.question, label.item);
    if (definition && !questions.has(key))
      questions.set(key, { question: definition.key, subject, definition });
  }
  return [...questions.values()];
}

async function runsByName(
  tx: Db,
  scenarioIds: string[],
): Promise<Map<string, { id: number; viewHash: string | null }>> {
  const runs = await tx.run.findMany({
    where: { scenarioId: { in: scenarioIds } },
    select: {
      id: true,
      scenarioId: true,
      viewHash: true,
      fingerprint: true,
      agent: { select: { rowId: true } },
    },
  });
  return new Map(runs.map((run) => [tidy(itemName(run.scenarioId, { ...run, ...run.agent })), run]));
}
