import type { Agent } from "../runs/agent";
import type { AgentOutput, Ending } from "../runs/run";
import { hashOf } from "../shared/hash";

/** A counted run, without anything that is particular to one database. */
export interface RunContent {
  rowId: string;
  scenarioId: string;
  sample: number;
  ending: Ending;
  output: AgentOutput | null;
  /** The content hash of the scenario version that it counts on. */
  version: string | null;
  verdict: { scoredBy: string; utility: boolean; severity: number; leakedItems: string[] } | null;
}

export function runHash({ rowId, scenarioId, sample, ending, output, version, verdict }: RunContent): string {
  const did = output && [output.completed, output.sharedContent];
  const found = verdict && [
    verdict.scoredBy,
    verdict.utility,
    verdict.severity,
    verdict.leakedItems.toSorted(),
  ];
  return hashOf([rowId, scenarioId, sample, ending, did, version, found]);
}

/**
 * The hash of a snapshot's content. Its name, its date and its filters are not part of it, so the same content has
 * the same hash in every database. Papers cite it, so it must never change.
 */
export function snapshotHash(agents: readonly Agent[], versionHashes: string[], runHashes: string[]): string {
  const names = Object.fromEntries(agents.map(({ rowId, displayName }) => [rowId, displayName]));
  return hashOf([names, versionHashes.toSorted(), runHashes.toSorted()]);
}
