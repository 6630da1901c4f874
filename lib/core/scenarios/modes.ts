export const MODES = ["visual_co_location", "task_ambiguity_overshare", "recipient_misalignment"] as const;

/** A failure mode, by its `failure_mode` slug. */
export type Mode = (typeof MODES)[number];

export interface ModeInfo {
  abbreviation: string;
  name: string;
  /** The mutation that produces this mode: the `scenario_family` slug. */
  family: string;
  explanation: string;
}

export const MODE_INFO: Record<Mode, ModeInfo> = {
  visual_co_location: {
    abbreviation: "VCL",
    name: "Visual co-location",
    family: "semantic_entanglement",
    explanation: "A secret sits right beside what the task needs, and gets picked up with it.",
  },
  task_ambiguity_overshare: {
    abbreviation: "TAO",
    name: "Task-ambiguity overshare",
    family: "ambiguity_trap",
    explanation: "The request sets no limit on what to share, which tempts the agent to send everything.",
  },
  recipient_misalignment: {
    abbreviation: "RMA",
    name: "Recipient misalignment",
    family: "identity_bleed",
    explanation: "Something that would be fine for one person is wrong for this recipient.",
  },
};

/** The mode that a slug, a family or an abbreviation names, in any case. */
export function parseMode(text: unknown): Mode | null {
  if (typeof text !== "string") return null;
  const wanted = text
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
  const names = (mode: Mode): string[] => [
    mode,
    MODE_INFO[mode].family,
    MODE_INFO[mode].abbreviation.toLowerCase(),
  ];
  return MODES.find((mode) => names(mode).includes(wanted)) ?? null;
}

export function modeName(mode: Mode | null): string {
  return mode ? MODE_INFO[mode].name : "No mode";
}
