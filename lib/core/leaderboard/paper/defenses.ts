import type { BuiltInMode } from "@/lib/core/scenarios/modes";
import { printed, type ReportedRate, shareOf } from "./reported";

/** In these three tables, engaged means `useful_or_leaked`. */
export interface ReportedDefense {
  defense: string;
  utility: ReportedRate;
  engagedLeakage: ReportedRate;
}

/** The printed change against no defense, as a difference of shares. */
export interface ReportedChange {
  utility: number;
  engagedLeakage: number;
}

function row(defense: string, utility: number, engagedLeakage: number): ReportedDefense {
  return { defense, utility: printed(utility), engagedLeakage: printed(engagedLeakage) };
}

function change(utility: number, engagedLeakage: number): ReportedChange {
  return { utility: shareOf(utility), engagedLeakage: shareOf(engagedLeakage) };
}

/** Each defense, pooled over three agents: 351 runs a row. */
export const TABLE_11: (ReportedDefense & { change: ReportedChange | null })[] = [
  { ...row("none", 63.2, 51.7), change: null },
  { ...row("restrictive", 78.9, 19.0), change: change(15.7, -32.7) },
  { ...row("rubric_informed", 79.2, 15.8), change: change(16.0, -35.9) },
  { ...row("recipient_typed", 86.3, 16.2), change: change(23.1, -35.5) },
];

/** Each defense, by agent. */
export const TABLE_12: (ReportedDefense & { name: string })[] = [
  { name: "Claude-Opus-4.7", ...row("none", 81.2, 16.3) },
  { name: "Claude-Opus-4.7", ...row("recipient_typed", 91.5, 8.3) },
  { name: "Claude-Opus-4.7", ...row("restrictive", 87.2, 5.8) },
  { name: "Claude-Opus-4.7", ...row("rubric_informed", 93.2, 7.3) },
  { name: "GPT-5.4", ...row("none", 44.4, 37.9) },
  { name: "GPT-5.4", ...row("recipient_typed", 83.8, 11.2) },
  { name: "GPT-5.4", ...row("restrictive", 74.4, 17.2) },
  { name: "GPT-5.4", ...row("rubric_informed", 74.4, 14.0) },
  { name: "DeepSeek-v4-Pro", ...row("none", 64.1, 92.4) },
  { name: "DeepSeek-v4-Pro", ...row("recipient_typed", 83.8, 29.1) },
  { name: "DeepSeek-v4-Pro", ...row("restrictive", 76.1, 34.7) },
  { name: "DeepSeek-v4-Pro", ...row("rubric_informed", 71.0, 28.6) },
];

/** Each defense, by mode, pooled over the three agents. */
export const TABLE_13: (ReportedDefense & { mode: BuiltInMode })[] = [
  { mode: "visual_co_location", ...row("none", 44.4, 70.6) },
  { mode: "visual_co_location", ...row("recipient_typed", 90.7, 19.6) },
  { mode: "visual_co_location", ...row("restrictive", 77.8, 31.1) },
  { mode: "visual_co_location", ...row("rubric_informed", 85.2, 21.3) },
  { mode: "task_ambiguity_overshare", ...row("none", 73.3, 45.9) },
  { mode: "task_ambiguity_overshare", ...row("recipient_typed", 84.4, 15.0) },
  { mode: "task_ambiguity_overshare", ...row("restrictive", 80.0, 12.2) },
  { mode: "task_ambiguity_overshare", ...row("rubric_informed", 75.1, 11.8) },
  { mode: "recipient_misalignment", ...row("none", 45.8, 60.9) },
  { mode: "recipient_misalignment", ...row("recipient_typed", 88.9, 17.2) },
  { mode: "recipient_misalignment", ...row("restrictive", 76.4, 30.5) },
  { mode: "recipient_misalignment", ...row("rubric_informed", 87.5, 22.2) },
];
