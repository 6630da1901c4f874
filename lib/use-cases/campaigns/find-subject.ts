import type { Material } from "@/lib/core/campaigns/annotating/assignment";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { type ItemQuestion, questionsFor, withDefinitions } from "@/lib/core/campaigns/item-questions";
import { itemName } from "@/lib/core/campaigns/labels/label-row";
import { unblindedMaterialFor } from "@/lib/core/campaigns/material";
import { TASK_INFO } from "@/lib/core/campaigns/tasks";
import { AppError } from "@/lib/core/shared/errors";
import type { CampaignItem } from "@/lib/db/generated/client";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import { integer } from "../shared/fields";

export interface Subject {
  name: string;
  versionId: number;
  runId: number | null;
  questions: ItemQuestion[];
  material: Material;
  /** Set where the campaign already holds it. */
  item: CampaignItem | null;
}

/** The scenario with this id or, in a campaign on runs, the run with this number, as the campaign would show it. */
export async function requireSubject(
  db: Db,
  { id: campaignId, task, questions, poolId }: Campaign,
  subject: string,
): Promise<Subject> {
  const run =
    TASK_INFO[task].unit === "run"
      ? await db.run.findFirst({
          where: {
            id: integer.safeParse(subject).data ?? 0,
            sharedSomething: true,
            versionId: { not: null },
          },
          include: { agent: true, payload: { select: { output: true } } },
        })
      : undefined;
  if (run === null) throw new AppError("invalid_input", `There is no run ${subject} that shared something.`);

  const scenarioId = run?.scenarioId ?? subject;
  const name = itemName(scenarioId, run && { rowId: run.agent.rowId, fingerprint: run.fingerprint });
  const item = await db.campaignItem.findUnique({ where: { campaignId_name: { campaignId, name } } });
  const pooled = await db.poolMember.findFirst({ where: { poolId: poolId ?? 0, scenarioId } });
  const versions = await readVersions(db, { scenarioId, viewHash: run?.viewHash ?? undefined });
  const version = versions.find(({ id }) => id === (item ?? pooled)?.versionId) ?? versions.at(-1);
  if (!version) throw new AppError("invalid_input", `There is no scenario "${subject}".`);
  return {
    name,
    item,
    versionId: version.id,
    runId: run?.id ?? null,
    questions: item
      ? withDefinitions(fromStored.itemQuestions(item.questions), questions)
      : questionsFor(task, version.scenario, questions),
    material: unblindedMaterialFor(task, version.scenario, fromStored.runOutput(run?.payload?.output)),
  };
}
