import { z } from "zod";
import { FATE_KEYS, type Fate } from "@/lib/core/scenarios/pools/apply-decision";
import { requireCampaign } from "@/lib/db/campaigns/read-campaign";
import { recount } from "@/lib/db/leaderboard/recount";
import { createPool } from "@/lib/db/scenarios/pools/pools";
import { saveVersions } from "@/lib/db/scenarios/save-versions";
import { updateVerdicts } from "@/lib/use-cases/scoring/rescore-scenario";
import { authorIdOf } from "@/lib/use-cases/shared/context";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { flag, integer } from "@/lib/use-cases/shared/fields";
import { poolName } from "@/lib/use-cases/shared/scope";
import { countFates, planDecisions } from "./plan-decisions";
import { createdPool } from "./sample-pool";

export const decidedPool = createdPool.extend({ scenarios: z.record(z.enum(FATE_KEYS), z.number()) });

/** A new pool with a campaign's decisions applied, and verdicts for the lists that they changed. The campaign and its own pool stay as they are. */
export const poolFromDecisions = defineUseCase({
  access: "researcher",
  input: z.object({
    name: poolName,
    campaign: integer,
    only_decided: flag.default(false).describe("Leave out the scenarios on which there is no decision."),
  }),
  run(context, { name, campaign: id, only_decided }): Promise<z.output<typeof decidedPool>> {
    return context.db.$transaction(async (tx) => {
      const campaign = await requireCampaign(tx, id);
      const plan = await planDecisions(context, campaign, tx);
      const { saved } = await saveVersions(
        tx,
        plan.flatMap(({ relisted }) => relisted ?? []),
        { authorId: authorIdOf(context), note: `Item lists as decided in the campaign “${campaign.name}”` },
      );
      const { agentIds } = await updateVerdicts(
        tx,
        saved.map(({ versionId }) => versionId),
      );
      const taken: Fate[] = only_decided ? ["kept", "mended"] : ["kept", "mended", "undecided"];
      const versionIds = [...plan.filter(({ fate }) => taken.includes(fate)), ...saved].map(
        ({ versionId }) => versionId,
      );

      const source =
        campaign.poolId === null ? null : await tx.pool.findUnique({ where: { id: campaign.poolId } });
      const description = `${campaign.poolName} after the decisions of the campaign “${campaign.name}”${only_decided ? ", without the undecided scenarios" : ""}.`;
      await createPool(
        tx,
        { name, origin: "decisions", description, generatedBy: source?.generatedBy ?? [] },
        versionIds,
      );
      await recount(tx, { agentIds });
      return { name, size: versionIds.length, scenarios: countFates(plan) };
    });
  },
});
