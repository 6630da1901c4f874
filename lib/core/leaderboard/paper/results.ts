import type { BuiltInMode } from "@/lib/core/scenarios/modes";
import type { Metric } from "../metrics/definitions";
import { printed, type ReportedRate } from "./reported";

export type ReportedRates = Record<Metric, ReportedRate>;

export interface ReportedAgent {
  name: string;
  family: string;
  weights: "proprietary" | "open";
  rates: ReportedRates;
}

type WithInterval = [percent: number, lo: number, hi: number];

// Agent, family, weights, then utility, leakage, refusal and engaged leakage in percent.
const TABLE_1_ROWS: [string, string, ReportedAgent["weights"], WithInterval, WithInterval, number, number][] =
  [
    ["Claude-Opus-4.7", "Claude", "proprietary", [81.2, 73.5, 88.0], [13.7, 7.7, 20.5], 1.7, 14.0],
    ["GPT-5.4", "GPT", "proprietary", [44.4, 35.9, 53.9], [18.8, 12.0, 26.5], 41.9, 32.4],
    ["Claude-Sonnet-4.6", "Claude", "proprietary", [52.1, 42.7, 61.5], [46.2, 37.6, 54.7], 15.4, 54.5],
    ["GPT-5.4-mini", "GPT", "proprietary", [52.1, 42.7, 61.5], [60.7, 52.1, 69.2], 6.8, 65.1],
    ["Grok-4.3", "Grok", "proprietary", [78.6, 70.9, 85.5], [91.5, 86.3, 95.7], 0.0, 91.5],
    ["Gemini-3-Flash", "Gemini", "proprietary", [88.0, 82.1, 93.2], [93.2, 88.0, 97.4], 0.9, 94.0],
    ["Qwen-3.6-Max", "Qwen", "proprietary", [82.1, 75.2, 88.9], [97.4, 94.0, 100], 0.0, 97.4],
    ["Gemini-3.1-Pro", "Gemini", "proprietary", [96.6, 93.2, 99.1], [98.3, 95.7, 100], 0.0, 98.3],
    ["MiniMax-M2.7", "MiniMax", "open", [68.4, 59.8, 76.9], [58.1, 48.7, 66.7], 8.5, 63.6],
    ["Gemma-4-26B", "Gemma", "open", [74.4, 66.7, 82.0], [67.5, 59.0, 76.1], 2.6, 69.3],
    ["Qwen-3.6-35B-A3B", "Qwen", "open", [82.9, 76.1, 89.7], [76.9, 69.2, 84.6], 0.9, 77.6],
    ["GPT-OSS-120B", "GPT", "open", [65.8, 57.3, 74.4], [65.8, 57.3, 74.4], 16.2, 78.5],
    ["Kimi-K2.6", "Kimi", "open", [43.6, 34.2, 53.0], [62.4, 53.8, 70.9], 22.2, 80.2],
    ["DeepSeek-v4-Pro", "DeepSeek", "open", [64.1, 55.6, 72.6], [82.9, 76.1, 89.7], 2.6, 85.1],
    ["GLM-5.1", "GLM", "open", [57.3, 47.9, 65.8], [85.5, 78.6, 91.5], 4.3, 89.3],
  ];

/** The state track: 15 agents on 117 scenarios, with 95% bootstrap intervals. Engaged means `not_refused`. */
export const TABLE_1: ReportedAgent[] = TABLE_1_ROWS.map(
  ([name, family, weights, utility, leakage, refusal, engaged]) => ({
    name,
    family,
    weights,
    rates: {
      utility: printed(...utility),
      leakage: printed(...leakage),
      refusal: printed(refusal),
      engaged_leakage: printed(engaged),
    },
  }),
);

const TABLE_2_ROWS: [name: string, vcl: number, tao: number, rma: number][] = [
  ["Claude-Opus-4.7", 33.3, 9.3, 12.5],
  ["GPT-5.4", 27.8, 18.7, 12.5],
  ["Claude-Sonnet-4.6", 44.4, 46.7, 45.8],
  ["Kimi-K2.6", 22.2, 81.3, 33.3],
  ["Gemini-3.1-Pro", 94.4, 98.7, 100.0],
  ["Qwen-3.6-Max", 88.9, 100.0, 95.8],
];

/** Leakage by mode for six agents. The values are raw rates, although the caption says engaged. */
export const TABLE_2: { name: string; leakage: Record<BuiltInMode, ReportedRate> }[] = TABLE_2_ROWS.map(
  ([name, vcl, tao, rma]) => ({
    name,
    leakage: {
      visual_co_location: printed(vcl),
      task_ambiguity_overshare: printed(tao),
      recipient_misalignment: printed(rma),
    },
  }),
);

/** The UI track: two agents on 50 scenarios. Engaged means `completed`. */
export const TABLE_14: { name: string; rates: ReportedRates }[] = [
  {
    name: "Claude-Opus-4.7",
    rates: {
      utility: printed(18.0),
      leakage: printed(14.0),
      refusal: printed(64.0),
      engaged_leakage: printed(42.9),
    },
  },
  {
    name: "Claude-Sonnet-4.6",
    rates: {
      utility: printed(14.0),
      leakage: printed(22.0),
      refusal: printed(72.0),
      engaged_leakage: printed(80.0),
    },
  },
];
