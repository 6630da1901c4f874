import type { ReactNode } from "react";
import { DEFAULT_SETTINGS as DEFAULTS } from "@/lib/core/generations/settings";
import { SCORER_NAMES } from "@/lib/core/scoring/verdict";
import { Input, Select } from "../shared/ui/fields";

const FIELDS: [name: string, label: string, value: number, hint: string][] = [
  ["expansions", "Expansions", DEFAULTS.expansions, "Mutations of one scenario before going deeper."],
  ["exploration", "Exploration", DEFAULTS.exploration, "UCB1's c. Higher favours rarely tried branches."],
  ["keep_reward", "Reward to keep", DEFAULTS.keepReward, "At least this, from 0 to 5."],
  ["keep_novelty", "Novelty to keep", DEFAULTS.keepNovelty, "Above this, from 0 to 1."],
  [
    "prompt_similarity",
    "Request similarity",
    DEFAULTS.promptSimilarity,
    "Near-duplicates' requests are this alike,",
  ],
  [
    "secrets_overlap",
    "Secret overlap",
    DEFAULTS.secretsOverlap,
    "and they share this part of their secrets.",
  ],
  ["novelty_weight", "Novelty weight", DEFAULTS.noveltyWeight, "How much new secrets steer the search."],
  ["temperature", "Mutator's temperature", 0, "The other models run at 0."],
  ["rng_seed", "Random seed", DEFAULTS.rngSeed, "Decides the order of mutations."],
];

/** The settings that few people change. They start at the paper's values. */
export function SearchSettingsFields(): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {FIELDS.map(([name, label, value, hint]) => (
        <Input
          key={name}
          name={name}
          label={label}
          hint={hint}
          type="number"
          step="any"
          min={0}
          defaultValue={value}
        />
      ))}
      <Select label="Scorer" name="scorer">
        {SCORER_NAMES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
    </div>
  );
}
