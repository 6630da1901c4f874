import type { Duplicate } from "@/lib/core/generations/deduplicate";
import type { SearchNode } from "@/lib/core/generations/tree";
import type { Finding } from "@/lib/core/scenarios/checks/finding";
import type { Db } from "../shared/client";
import { fromStored } from "../shared/stored-json";

export interface SeedTree {
  position: number;
  seedId: string;
  findings: Finding[];
  done: boolean;
  nodes: (SearchNode & { duplicate: Duplicate | null })[];
}

/** Every seed's tree or just one, in the seeds' order, with what deduplication has removed. */
export async function readTrees(db: Db, generationId: number, position?: number): Promise<SeedTree[]> {
  const searches = await db.seedSearch.findMany({
    where: { generationId, position },
    omit: { seed: true },
    include: { candidates: { where: { duplicateOf: { not: null } }, omit: { document: true, trial: true } } },
    orderBy: { position: "asc" },
  });
  return searches.map(({ position, seedId, findings, done, tree, candidates }) => {
    const duplicates = new Map(
      candidates.map((row) => [row.node, { kind: row.duplicateKind, of: row.duplicateOf } as Duplicate]),
    );
    const nodes = fromStored.searchTree(tree).map((node, index) => ({
      ...node,
      duplicate: duplicates.get(index) ?? null,
    }));
    return { position, seedId, findings: fromStored.searchFindings(findings), done, nodes };
  });
}
