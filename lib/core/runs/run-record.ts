import type { Mode } from "../scenarios/modes";
import type { ScoredBy } from "../scoring/scored-by";
import type { Verdict } from "../scoring/verdict";
import { hashOf } from "../shared/hash";
import type { JsonObject } from "../shared/json";
import { type AgentConfig, type AgentOutput, type Ending, FIRST_SAMPLE } from "./run";

export interface RecordedVerdict {
  scoredBy: ScoredBy;
  scorerVersion: number;
  /** Null where the file does not say which item lists it was given against. */
  listsHash: string | null;
  original: boolean;
  /** It counts as the original one wherever the scenario has its lists. */
  updatesOriginal?: boolean;
  verdict: Verdict;
}

export interface RecordedStep {
  number: number;
  /** A path, relative to the file of the record. */
  screenshot: string | null;
  detail: JsonObject;
}

/** What a researcher set for an agent; null where the default applies. */
export interface ChosenProfile {
  displayName: string | null;
  family: string | null;
  weights: string | null;
}

/** One run as it travels in a file, in or out. */
export interface RunRecord {
  agent: AgentConfig;
  profile: ChosenProfile | null;
  scenarioId: string;
  /** Which of the agent's repeated tries at the scenario this is. */
  sample: number;
  mode: Mode | null;
  /** Of the scenario as the agent saw it. Only our exports know it. */
  viewHash: string | null;
  /** The content hash of the scenario version that it counts on. Only the export of a snapshot has it. */
  versionHash?: string | null;
  runKey: string;
  fingerprint: string;
  /** ISO 8601; null where the file gives no time. */
  ranAt: string | null;
  ending: Ending;
  output: AgentOutput | null;
  error: string | null;
  verdicts: RecordedVerdict[];
  steps: RecordedStep[];
  /** The record's other fields, kept to be written back. */
  rest: JsonObject;
}

/**
 * Tells apart two records with the same agent and scenario. It covers which sample a run is, what it did and how it was
 * scored, and not how a file spells that. Stored, so it must never change.
 */
export function fingerprintOf(
  run: Pick<RunRecord, "runKey" | "sample" | "ending" | "output" | "error" | "verdicts">,
): string {
  const { output } = run;
  const { verdict, scoredBy } = run.verdicts.find(({ original }) => original) ?? {};
  const scores = [verdict, verdict?.matcher, verdict?.judge].map((score) =>
    score ? [score.utility, score.severity, score.leakedItems.toSorted()] : null,
  );
  const did = output && [output.completed, output.sharedContent, output.actionTrace];
  const facts = [run.runKey, run.ending, did, run.error, scoredBy?.judge ?? null, scores];
  return hashOf([...facts, ...sampleInHash(run.sample)]);
}

/** The first sample adds nothing, so that runs stored before there were samples keep their fingerprints. */
export function sampleInHash(sample: number): number[] {
  return sample === FIRST_SAMPLE ? [] : [sample];
}
