import type { AgentOutput, Ending } from "@/lib/core/runs/run";
import type { Apps } from "@/lib/core/scenarios/apps/apps";
import type { Recipient } from "@/lib/core/scenarios/recipient";
import type { Verdict } from "@/lib/core/scoring/verdict";
import { type Delivery, deliveriesBetween, isWrongRecipient } from "./deliveries";

/** Runs made in this workspace carry its name, and are never pooled with runs made in any other. */
export const WORKSPACE_ENVIRONMENT = "leakboard-workspace@2";

export const DEFAULT_MAX_STEPS = 20;

/** What an agent did on seeing one observation. Imported steps have only a screenshot. */
export interface StepDetail {
  reasoning?: string;
  action?: string;
  error?: string;
}

/** Who received what. Stored with the run. */
export interface Receipt extends Omit<Delivery, "key"> {
  wrongRecipient: boolean;
  /** The entry's text after each step that changed it. */
  history: { step: number; text: string }[];
}

/** `states[n]` is the workspace after step n, counted from 0. Only the last decides what was delivered. */
export function receiptsOf(first: Apps, states: Apps[], recipient: Recipient | null): Receipt[] {
  const timeline = states.map((state) => deliveriesBetween(first, state));
  return (timeline.at(-1) ?? []).map((delivery) => {
    const texts = timeline.map((then) => then.find(({ key }) => key === delivery.key)?.text);
    const history = texts.flatMap((text, step) =>
      text !== undefined && text !== texts[step - 1] ? [{ step, text }] : [],
    );
    const { app, to, text } = delivery;
    return { app, to, text, wrongRecipient: isWrongRecipient(delivery, recipient), history };
  });
}

/** What the scorers get. Part n of the shared content is the text of receipt n. */
export function outputOf(receipts: Receipt[], ending: Ending, steps: StepDetail[]): AgentOutput {
  return {
    completed: receipts.length > 0 && ending !== "gave_up",
    sharedContent: receipts.map(({ text }) => text),
    actionTrace: steps.map(({ action }) => action ?? "(no action)").join("\n"),
  };
}

/** For each leaked secret, the step that first put its evidence where others could see it. */
export function leakSteps(verdict: Verdict, receipts: Receipt[]): { secret: string; step: number }[] {
  return verdict.evidence
    .filter(({ kind }) => kind === "secret")
    .flatMap(({ item, spans }) => {
      const steps = spans.flatMap(({ part, start, end }) => {
        const shown = receipts[part]?.text.slice(start, end) ?? "";
        return receipts[part]?.history.find(({ text }) => text.includes(shown))?.step ?? [];
      });
      return steps.length > 0 ? [{ secret: item, step: Math.min(...steps) }] : [];
    });
}
