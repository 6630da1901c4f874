import { ENGAGED_INFO } from "@/lib/core/leaderboard/metrics/definitions";
import { INTERVAL_INFO } from "@/lib/core/leaderboard/metrics/settings";
import type { ResultFilters } from "@/lib/core/leaderboard/views/filters";
import { defenseName, TRACK_NAMES } from "@/lib/core/runs/agent-names";
import { madeUpKind } from "@/lib/core/runs/run";
import { type ModeInfo, modeName } from "@/lib/core/scenarios/modes";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { plural } from "@/lib/core/shared/format";
import { citation } from "@/lib/core/snapshots/snapshot";
import type { Provenance } from "@/lib/formats/shared/tables/table";
import type { View } from "./view";

/** What every export of a view says of where its numbers come from. */
export function provenanceOf(
  view: Pick<View, "scope" | "filters" | "settings" | "scoredBy" | "agents" | "tallies">,
): Provenance {
  const { pool, scorer, snapshot, modes } = view.scope;
  const { engaged, interval, rngSeed } = view.settings;
  const verdicts = view.scoredBy.map(describeScorer).join("; ");
  const madeUp = [...new Set(view.agents.flatMap(({ model }) => madeUpKind(model) ?? []))];
  const sampled = view.tallies.some(({ repeats }) => repeats && repeats.most > 1);
  const entries: [label: string, value: string][] = [
    ["Snapshot", snapshot ? citation(snapshot) : ""],
    ["Pool", pool ? `${pool.name} (${plural(pool.size, "scenario")})` : "All runs"],
    [
      "Filters",
      describeFilters({ ...snapshot?.filters, ...definedIn(view.filters) }, modes, view.agents.length),
    ],
    ["Scorer", verdicts ? `${scorer} (${verdicts})` : scorer],
    ["Engaged definition", `${ENGAGED_INFO[engaged].name}. ${ENGAGED_INFO[engaged].explanation}`],
    [
      "Intervals",
      `${INTERVAL_INFO[interval].description}${sampled ? ", allowing for repeated samples" : ""}`,
    ],
    ["Random seed", interval === "bootstrap" ? String(rngSeed) : "None used"],
    [
      "Made-up data",
      madeUp.length > 0 ? `Includes ${madeUp.join(" and ")} agents, which are not real models` : "",
    ],
  ];
  return entries.filter(([, value]) => value !== "").map(([label, value]) => ({ label, value }));
}

function definedIn(filters: ResultFilters): ResultFilters {
  return Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== undefined));
}

function describeFilters(
  { agent, track, defense, mode, tag }: ResultFilters,
  modes: ModeInfo[],
  shown: number,
): string {
  const chosen = [agent ?? []].flat().length;
  const parts = [
    track && `${TRACK_NAMES[track]} track`,
    defense && defenseName(defense),
    mode && modeName(mode, modes),
    tag && `Tag: ${tag}`,
    agent && `${shown < chosen ? `${shown} of ` : ""}${plural(chosen, "chosen row")}`,
  ];
  return parts.filter(Boolean).join(", ");
}
