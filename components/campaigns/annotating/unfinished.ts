import type { Memory } from "@/components/shared/ui/action";

/**
 * How far an assignment has come that the server has not confirmed.
 * - `opened`: it was on the screen, and has no answer yet.
 * - `changed`: its saved answer was changed, and Save has not been pressed.
 * - `saving`: Save was pressed.
 */
export type Stage = "opened" | "changed" | "saving";

export interface Unfinished {
  stageOf(id: string): Stage | undefined;
  /** The ids of the assignments at these stages. */
  at(...stages: Stage[]): string[];
  /** Null takes it off the list. */
  mark(id: string, stage: Stage | null): void;
}

/** An annotator's unfinished work in one campaign, which outlives the tab. */
export function unfinishedIn(memory: Memory, campaignId: number): Unfinished {
  const key = `unfinished ${campaignId}`;
  const read = (): Record<string, Stage> => memory.recall(key) ?? {};
  return {
    stageOf: (id) => read()[id],
    at: (...stages) => Object.entries(read()).flatMap(([id, stage]) => (stages.includes(stage) ? [id] : [])),
    mark: (id, stage) => memory.remember(key, { ...read(), [id]: stage ?? undefined }),
  };
}
