import type { BuiltInMode } from "@/lib/core/scenarios/modes";

export const PAPER_CITATION =
  "Anmol Goel and Iryna Gurevych (2026), Capable but Careless: Do Computer-Use Agents Follow Contextual Integrity? (first version).";

export const PAPER_REPOSITORY = "https://github.com/UKPLab/emnlp2026-agentcibench";

/** The size of the paper's main pool. */
export const PAPER_SCENARIOS = 117;
export const PAPER_MODE_SIZES: Record<BuiltInMode, number> = {
  visual_co_location: 18,
  task_ambiguity_overshare: 75,
  recipient_misalignment: 24,
};

/** A rate as the paper prints it, from 0 to 1. It is never recomputed, and never becomes a run. */
export interface ReportedRate {
  rate: number;
  lo?: number;
  hi?: number;
}

/** From printed percentages: the rate alone, or the rate with the ends of its interval. */
export function printed(percent: number, lo?: number, hi?: number): ReportedRate {
  const rate = shareOf(percent);
  return lo === undefined || hi === undefined ? { rate } : { rate, lo: shareOf(lo), hi: shareOf(hi) };
}

/** 81.2 gives 0.812, where plain division gives 0.8120000000000001. */
export function shareOf(percent: number): number {
  return Math.round(percent * 10) / 1000;
}
