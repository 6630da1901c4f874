import { z } from "zod";
import type { Trial } from "@/lib/core/generations/candidate";
import type { GenerationPlan } from "@/lib/core/generations/plan";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import { readCandidate, readGeneration, readSearch } from "@/lib/db/generations/read-generation";
import { readTrees, type SeedTree } from "@/lib/db/generations/read-trees";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";

export interface SearchView {
  plan: GenerationPlan;
  seedId: string;
  seedFindings: Finding[];
  /** Whether more nodes may still come. */
  growing: boolean;
  nodes: SeedTree["nodes"];
  chosen: {
    index: number;
    node: SeedTree["nodes"][number];
    scenario: Scenario | null;
    /** This and `trial` are null for the seed. */
    parent: Scenario | null;
    trial: Trial | null;
    inPool: boolean;
  };
}

/** One seed's tree, with one of its nodes in full. */
export const viewSearch = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer, position: integer, node: integer.default(0) }),
  async run({ db }, { id, position, node: index }): Promise<SearchView> {
    const key = { generationId: id, position };
    const { plan, collected, pool } = await readGeneration(db, id);
    const { seed, findings } = await readSearch(db, key);
    const [tree] = await readTrees(db, id, position);
    const node = tree?.nodes[index];
    if (!tree || !node) throw new AppError("invalid_input", `This tree has no candidate ${index}.`);

    const candidate = await readCandidate(db, key, index);
    const parent =
      node.parent === null ? null : ((await readCandidate(db, key, node.parent))?.scenario ?? seed);
    const inPool = pool !== null && node.fate === "kept" && node.duplicate === null;
    return {
      plan,
      seedId: seed.id,
      seedFindings: findings,
      growing: !collected && !tree.done,
      nodes: tree.nodes,
      chosen: {
        index,
        node,
        parent,
        inPool,
        scenario: candidate ? candidate.scenario : seed,
        trial: candidate?.trial ?? null,
      },
    };
  },
});
