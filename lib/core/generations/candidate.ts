import type { AgentOutput } from "../runs/run";
import type { Finding } from "../scenarios/checks/finding";
import { listsHash, viewHash } from "../scenarios/hashes";
import { type BuiltInMode, MODE_INFO } from "../scenarios/modes";
import { type AgentView, type ItemLists, type Scenario, seedOf } from "../scenarios/scenario";
import type { Verdict } from "../scoring/verdict";
import { hashOf } from "../shared/hash";
import { isJsonObject } from "../shared/json";
import type { GenerationPlan } from "./plan";

/** What the mutator writes. */
export type Draft = AgentView & ItemLists;

/** Why a draft was not accepted: it could not be read, or the checks found defects. */
export interface Objection {
  problem: string | null;
  findings: Finding[];
}

/** One proxy agent's try at a candidate. It has a verdict, or else an error. */
export interface Rollout {
  model: string;
  output: AgentOutput | null;
  verdict: Verdict | null;
  error: string | null;
}

/** What happened to a candidate. One objection means that it was mended, and two that it was dropped. */
export interface Trial {
  objections: Objection[];
  rollouts: Rollout[];
}

/** Equal for scenarios with the same apps, request and lists, whatever their ids and modes. */
export function substanceOf(draft: Draft): string {
  return hashOf([viewHash(draft), listsHash(draft)]);
}

/** Gives a draft its id, `<seed>__<family>__<8 hex>`, and the record of where it came from. Its text is not touched. */
export function candidateFrom(
  draft: Draft,
  parent: Scenario,
  mode: BuiltInMode,
  plan: GenerationPlan,
): Scenario {
  const { prompt, state, requiredItems, secrets } = draft;
  const { family } = MODE_INFO[mode];
  const generation = {
    parent: parent.id,
    mutation: family,
    mutator: plan.mutator.model,
    proxies: plan.proxies.map(({ model }) => model),
    judge: plan.judge.model,
  };
  return {
    prompt,
    state,
    requiredItems,
    secrets,
    mode,
    id: `${seedOf(parent.id)}__${family}__${substanceOf(draft).slice(0, 8)}`,
    recipient: null,
    extra: { source: "generated", generation },
  };
}

/** The models that a generated scenario names as its makers. It may have come from anyone's file. */
export function generatorsOf({ extra: { generation } }: Scenario): string[] {
  if (!isJsonObject(generation)) return [];
  const { mutator, proxies, judge } = generation;
  return [mutator, proxies, judge].flat().filter((model) => typeof model === "string");
}
