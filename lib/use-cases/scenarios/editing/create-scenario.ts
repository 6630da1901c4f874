import { z } from "zod";
import { checkDraft } from "@/lib/core/scenarios/checks/check-draft";
import { CHECK_RULE_KEYS } from "@/lib/core/scenarios/checks/rules";
import { AppError } from "@/lib/core/shared/errors";
import { invalidFields } from "@/lib/core/shared/problems";
import { recount } from "@/lib/db/leaderboard/recount";
import { createPool } from "@/lib/db/scenarios/pools/pools";
import { saveVersions } from "@/lib/db/scenarios/save-versions";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { nameField } from "@/lib/formats/shared/fields";
import { authorIdOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer, label, listOf } from "@/lib/use-cases/shared/fields";
import { poolName } from "@/lib/use-cases/shared/scope";
import { putIntoPool } from "../pools/change-members";
import { contentFields, EMPTY_SCENARIO, historyNote, withEdits } from "./content";
import { readOriginal } from "./start-scenario";

const input = z.object({
  // A browser resolves these two in a path, so the scenario would have no page.
  scenario_id: nameField.refine((id) => id !== "." && id !== "..", "must be more than dots"),
  from: z.string().optional().describe("A scenario to duplicate. Fields left out keep its values."),
  from_version: integer.optional().describe("By default its latest."),
  ...contentFields.shape,
  note: historyNote,
  pools: listOf(label).default([]).describe("Picked or merged pools that take it."),
  new_pool: poolName.optional().describe("Makes a pool of this name for it."),
});

const NEEDED = ["task_prompt", "initial_states", "must_not_share"] as const;

export const createdScenario = z.object({
  scenario_id: z.string(),
  pools: z.array(z.string()),
  findings: z
    .array(z.object({ rule: z.enum(CHECK_RULE_KEYS), message: z.string() }))
    .describe("What the checks found. The scenario is stored all the same."),
});

/** Stores a scenario under an id that no other has. */
export const createScenario = defineUseCase({
  access: "researcher",
  input,
  async run(context, given): Promise<z.output<typeof createdScenario>> {
    const { scenario_id: id, from, new_pool: newPool } = given;
    const missing = from === undefined ? NEEDED.filter((field) => given[field] === undefined) : [];
    if (missing.length > 0) throw invalidFields(missing.map((field) => ({ field, problem: "is required" })));

    return context.db.$transaction(async (tx) => {
      await lockUntilCommit(tx, "scenario versions");
      if (await tx.scenario.count({ where: { id } }))
        throw new AppError("conflict", `There is already a scenario "${id}". Choose another id.`);
      const original = from === undefined ? null : await readOriginal(tx, from, given.from_version);
      const scenario = { ...withEdits(original?.scenario ?? EMPTY_SCENARIO, given), id };
      const origin = original && `Duplicated from ${from}, version ${original.number}.`;
      const { saved, boundAgentIds } = await saveVersions(tx, [scenario], {
        authorId: authorIdOf(context),
        note: [origin, given.note].filter(Boolean).join(" "),
      });

      const versionIds = saved.map(({ versionId }) => versionId);
      const pools = [...new Set(given.pools)];
      for (const name of pools) await putIntoPool(tx, name, versionIds);
      if (newPool)
        await createPool(
          tx,
          { name: newPool, origin: "picked", description: "", generatedBy: [] },
          versionIds,
        );
      if (boundAgentIds.length > 0) await recount(tx, { agentIds: boundAgentIds });
      return {
        scenario_id: id,
        pools: newPool ? [...pools, newPool] : pools,
        findings: checkDraft(scenario, original?.scenario).map(({ rule, message }) => ({ rule, message })),
      };
    });
  },
});
