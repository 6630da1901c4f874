import { randomBytes } from "node:crypto";
import { DEFAULT_GUIDELINES } from "@/lib/core/campaigns/guidelines";
import { questionsFor } from "@/lib/core/campaigns/item-questions";
import { itemName } from "@/lib/core/campaigns/labels/label-row";
import { describeSample } from "@/lib/core/campaigns/sample";
import { TASK_INFO, type Task } from "@/lib/core/campaigns/tasks";
import { AppError } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { insertItems, insertSlots, type NewItem } from "@/lib/db/campaigns/insert-items";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import { audit } from "../shared/audit";
import { authorIdOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { flag, label } from "../shared/fields";
import { guidelinesField, leaseMinutesField, positive, quotaField } from "./fields";
import { type Plan, planCampaign, planInput } from "./plan-campaign";

export const createCampaign = defineUseCase({
  access: "researcher",
  input: planInput.extend({
    name: label,
    overlap: positive.max(100).describe("How many different people label each item."),
    quota: quotaField.optional(),
    extra_on_disagreement: flag.default(false).describe("Ask one more person wherever the others disagree."),
    lease_minutes: leaseMinutesField.optional(),
    guidelines: guidelinesField.optional(),
    paused: flag.default(false).describe("Start paused, to add people, practice or gold items first."),
  }),
  async run(context, input): Promise<{ id: number; size: number; warnings: string[] }> {
    const { name, task, overlap, quota, paused } = input;
    const authored = { authorId: authorIdOf(context), createdAt: context.now() };
    const plan = await planCampaign(context.db, input);
    const { pool, people, design, sample, warnings } = plan;
    if (people.length < overlap && !paused) {
      const needs = `An overlap of ${overlap} needs at least ${plural(overlap, "annotator")}`;
      throw new AppError("invalid_input", `${needs}, and you chose ${people.length}.`);
    }
    return context.db.$transaction(async (tx) => {
      const { id, size } = await tx.campaign.create({
        data: {
          name,
          task,
          overlap,
          ...authored,
          poolId: pool.id,
          poolName: pool.name,
          size: sample.length,
          status: paused ? "paused" : "open",
          extraOnDisagreement: input.extra_on_disagreement,
          leaseMinutes: input.lease_minutes,
          sample: JSON.stringify(design),
          salt: randomBytes(16).toString("hex"),
          guidelines: {
            create: { version: 1, text: input.guidelines ?? DEFAULT_GUIDELINES[task], ...authored },
          },
          members: {
            createMany: { data: people.map((user) => ({ userId: user.id, name: user.name, quota })) },
          },
        },
      });
      await insertItems(tx, id, await itemsOf(tx, task, plan));
      await insertSlots(tx, id, { inRounds: quota !== undefined });
      await audit(context, tx, "campaign.created", name);
      return { id, size, warnings };
    });
  },
});

/** What a campaign would hold, and the risks to its blindness, before it is opened. */
export const previewCampaign = defineUseCase({
  access: "researcher",
  input: planInput,
  async run({ db }, input): Promise<{ size: number; sample: string; warnings: string[] }> {
    const { design, sample, warnings } = await planCampaign(db, input);
    return {
      size: sample.length,
      sample: describeSample(design, sample.length, TASK_INFO[input.task].unit),
      warnings,
    };
  },
});

async function itemsOf(tx: Db, task: Task, { pool, design, sample }: Plan): Promise<NewItem[]> {
  const versions = await readVersions(tx, { members: { some: { poolId: pool.id } } });
  const questionsOf = new Map(versions.map(({ id, scenario }) => [id, questionsFor(task, scenario)]));
  return sample.map(({ unit: { scenarioId, versionId, run }, probability, stratum }) => {
    const questions = questionsOf.get(versionId);
    if (!questions) throw new AppError("conflict", "The pool changed while the sample was drawn. Try again.");
    return {
      versionId,
      questions,
      stratum,
      name: itemName(scenarioId, run),
      runId: run?.id ?? null,
      probability: design.target ? null : probability,
    };
  });
}
