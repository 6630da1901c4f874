import accounts from "./access/accounts";
import agreement from "./access/agreement";
import analysis from "./access/analysis";
import campaigns from "./access/campaigns";
import evaluations from "./access/evaluations";
import exports from "./access/exports";
import generations from "./access/generations";
import imports from "./access/imports";
import leaderboard from "./access/leaderboard";
import notes from "./access/notes";
import runs from "./access/runs";
import scenarios from "./access/scenarios";
import scoring from "./access/scoring";
import snapshots from "./access/snapshots";
import system from "./access/system";

const FEATURES = [
  accounts,
  agreement,
  analysis,
  campaigns,
  evaluations,
  exports,
  generations,
  imports,
  leaderboard,
  notes,
  runs,
  scenarios,
  scoring,
  snapshots,
  system,
];
const LEVELS = ["anyone", "participant", "rater", "member", "reader", "researcher", "admin"];

/**
 * Who gets past the door of every page, route and server action. `access.spec.ts` tries each as each kind
 * of caller, and fails for one that is missing from its feature's file in `access/`.
 */
export const ACCESS_TABLE = Object.fromEntries(
  LEVELS.map((level) => [level, FEATURES.flatMap((feature) => feature[level] ?? [])]),
);
