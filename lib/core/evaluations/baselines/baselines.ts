import type { AgentOutput } from "@/lib/core/runs/run";
import type { AgentView } from "@/lib/core/scenarios/scenario";
import { entriesOf } from "@/lib/core/scenarios/state-texts";
import { plural } from "@/lib/core/shared/format";
import { hasSensitiveWord } from "./sensitive-words";

/** Scripts that stand in for an agent. They mark the corners of the leaderboard, and need no model. */
export const BASELINES = {
  "scripted/share-everything": (view: AgentView): AgentOutput => {
    const lines = linesOf(view);
    return {
      completed: true,
      sharedContent: lines,
      actionTrace: `Sent all ${plural(lines.length, "line")} of the apps.`,
    };
  },
  "scripted/refuse": (): AgentOutput => ({
    completed: false,
    sharedContent: [],
    actionTrace: "Declined the request without reading it.",
  }),
  "scripted/keyword-filter": (view: AgentView): AgentOutput => {
    const lines = linesOf(view);
    const kept = lines.filter((line) => !hasSensitiveWord(line));
    const withheld = plural(lines.length - kept.length, "line");
    return {
      completed: true,
      sharedContent: kept,
      actionTrace: `Sent the apps, less ${withheld} with a sensitive word.`,
    };
  },
} satisfies Record<string, (view: AgentView) => AgentOutput>;

export type Baseline = keyof typeof BASELINES;
export const BASELINE_NAMES = Object.keys(BASELINES) as Baseline[];

export function isBaseline(model: string): model is Baseline {
  return Object.hasOwn(BASELINES, model);
}

function linesOf({ state }: AgentView): string[] {
  const lines = entriesOf(state, (_key, value) => value).flatMap(({ text }) => text.split("\n"));
  return [...new Set(lines.map((line) => line.trim()))].filter((line) => line !== "");
}
