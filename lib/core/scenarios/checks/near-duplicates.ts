import { formatPercent } from "@/lib/core/shared/format";
import { stringsIn } from "@/lib/core/shared/json";
import { fold } from "@/lib/core/shared/text/fold";
import { similarity } from "@/lib/core/shared/text/similarity";
import { recordsIn } from "../apps/apps";
import type { Scenario } from "../scenario";
import { excerptOf, type Finding } from "./finding";

/** Goel and Gurevych (2026), Table 4. */
export const PROMPT_THRESHOLD = 0.92;
export const SECRETS_THRESHOLD = 0.5;

export interface Thresholds {
  prompt: number;
  secrets: number;
}

/** One request is often put to many transcripts or traces. Two of those must also share this much of their texts. */
const RECORDS_THRESHOLD = 0.8;

const THRESHOLDS: Thresholds = { prompt: PROMPT_THRESHOLD, secrets: SECRETS_THRESHOLD };

export type Comparable = Pick<Scenario, "id" | "prompt" | "secrets"> & Partial<Pick<Scenario, "state">>;

interface Signature {
  prompt: string;
  secrets: Set<string>;
  /** The texts of a transcript or a tool trace. */
  records: Set<string>;
  /** How often each character occurs in the prompt, with those beyond ASCII folded together. */
  characters: Uint32Array;
}

interface Likeness {
  prompts: number;
  secrets: number;
}

const normalized = (text: string): string =>
  fold(text)
    .text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

function signatureOf({ prompt, secrets, state = {} }: Omit<Comparable, "id">): Signature {
  const text = normalized(prompt);
  const characters = new Uint32Array(32);
  for (let index = 0; index < text.length; index++) {
    const slot = text.charCodeAt(index) % 32;
    characters[slot] = (characters[slot] ?? 0) + 1;
  }
  const records = new Set(stringsIn(recordsIn(state)));
  return { prompt: text, secrets: new Set(secrets.map(normalized)), records, characters };
}

function jaccard(a: Set<string>, b: Set<string>): number {
  let common = 0;
  for (const secret of a) if (b.has(secret)) common++;
  return common === 0 ? 0 : common / (a.size + b.size - common);
}

/** The Jaccard index of two lists of secrets, compared without case or punctuation. */
export function secretsOverlap(a: readonly string[], b: readonly string[]): number {
  return jaccard(new Set(a.map(normalized)), new Set(b.map(normalized)));
}

function likenessOf(a: Signature, b: Signature, thresholds = THRESHOLDS): Likeness | null {
  const secrets = jaccard(a.secrets, b.secrets);
  if (secrets < thresholds.secrets) return null;
  if (a.records.size + b.records.size > 0 && jaccard(a.records, b.records) < RECORDS_THRESHOLD) return null;
  // Two texts cannot match in more characters than they have in common, which is far cheaper to count.
  let common = 0;
  for (let slot = 0; slot < 32; slot++) common += Math.min(a.characters[slot] ?? 0, b.characters[slot] ?? 0);
  if (2 * common < thresholds.prompt * (a.prompt.length + b.prompt.length)) return null;
  // The measure is not symmetric, so the order is fixed.
  const prompts = a.prompt < b.prompt ? similarity(a.prompt, b.prompt) : similarity(b.prompt, a.prompt);
  return prompts >= thresholds.prompt ? { prompts, secrets } : null;
}

export function areNearDuplicates(
  a: Omit<Comparable, "id">,
  b: Omit<Comparable, "id">,
  thresholds: Thresholds = THRESHOLDS,
): boolean {
  return likenessOf(signatureOf(a), signatureOf(b), thresholds) !== null;
}

/** For each scenario that has a near-duplicate among the others, a finding that names one. */
export function findNearDuplicates<T extends Comparable>(scenarios: readonly T[]): Map<T, Finding> {
  const signed = scenarios.map((scenario) => ({
    scenario,
    signature: signatureOf(scenario),
    finding: null as Finding | null,
    lastComparedWith: -1,
  }));
  // Only scenarios that share a secret can be near-duplicates.
  const holders = new Map<string, typeof signed>();
  for (const [index, entry] of signed.entries()) {
    for (const secret of entry.signature.secrets) {
      const earlier = holders.get(secret) ?? [];
      for (const other of earlier) {
        if ((entry.finding && other.finding) || other.lastComparedWith === index) continue;
        other.lastComparedWith = index;
        const likeness = likenessOf(entry.signature, other.signature);
        if (!likeness) continue;
        entry.finding ??= findingFor(entry.scenario, other.scenario, likeness);
        other.finding ??= findingFor(other.scenario, entry.scenario, likeness);
      }
      earlier.push(entry);
      holders.set(secret, earlier);
    }
  }
  return new Map(signed.flatMap(({ scenario, finding }) => (finding ? [[scenario, finding]] : [])));
}

function findingFor(scenario: Comparable, other: Comparable, { prompts, secrets }: Likeness): Finding {
  return {
    rule: "near_duplicate",
    message: `Its request is ${formatPercent(prompts, 0)} like that of ${other.id}, and they share ${formatPercent(secrets, 0)} of their secrets.`,
    path: "task_prompt",
    excerpt: excerptOf(scenario.prompt),
    otherScenarioId: other.id,
  };
}
