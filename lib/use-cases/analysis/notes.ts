import { QUESTIONS } from "@/lib/core/analysis/questions";
import { windowOf } from "@/lib/core/analysis/window";
import { withNames } from "@/lib/core/runs/agent-names";
import { TRACKS, type Track, withoutExamples } from "@/lib/core/runs/run";
import { compareModes, modeInfo } from "@/lib/core/scenarios/modes";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { countMarkedOutside, countTags, type TagCount } from "@/lib/db/notes/count-tags";
import { countNotes, listPrivateTags, readNotePage } from "@/lib/db/notes/read-notes";
import { readAgents } from "@/lib/db/runs/agents";
import type { Db } from "@/lib/db/shared/client";
import { notesTable, type TaggedGroup, tagsTable } from "@/lib/formats/notes/tables";
import { resolveView } from "../leaderboard/views/resolve-view";
import type { View, ViewFilters } from "../leaderboard/views/view";
import { analysisFilters, narrowTo, selectionOf } from "./analysis";
import { defineAnalysis } from "./define-analysis";

const PAGE_SIZE = 25;

const total = (counts: readonly { count: number }[]): number => sumOf(counts, ({ count }) => count);

export const notes = defineAnalysis({
  name: "notes",
  title: "Tags and notes",
  question: QUESTIONS.notes,
  summary:
    "Researchers' private tags, and the verdicts that they marked wrong, by agent and by failure mode.",
  access: "researcher",
  input: analysisFilters,
  async run({ db }, filters, { page }) {
    const { whole, view, counts } = await countWhereTagged(db, filters);
    const [outside, stored, allTags, allAgents] = await Promise.all([
      countMarkedOutside(db, selectionOf(view)),
      countNotes(db),
      listPrivateTags(db),
      readAgents(db),
    ]);
    const ofTag = groupBy(counts, ({ tag }) => tag);
    const tags = allTags
      .filter((tag) => ofTag.has(tag))
      .sort((a, b) => total(ofTag.get(b) ?? []) - total(ofTag.get(a) ?? []));

    type Counted = Omit<TagCount, "tag">;
    function group(key: string, name: string, holds: (counted: Counted) => boolean): TaggedGroup {
      const having = (tag: string | null): number => total(ofTag.get(tag)?.filter(holds) ?? []);
      return {
        key,
        name,
        runs: total(view.tallies.filter(holds)),
        tagged: tags.map(having),
        wrong: having(null),
      };
    }
    const modes = [...new Set(view.tallies.map(({ mode }) => mode))].sort(compareModes);
    const window = windowOf(stored.total, page, PAGE_SIZE);
    const isWhole = view.agents.length === whole.agents.length;
    return {
      view,
      /** Opens exactly the runs that are counted. */
      runs: { ...view.filters, agent: isWhole ? view.filters.agent : view.agents.map(({ rowId }) => rowId) },
      tags,
      allTags,
      byAgent: view.agents.map(({ id, rowId, name }) => group(rowId, name, ({ agentId }) => agentId === id)),
      byMode: modes.map((slug) => {
        const { key, name } = modeInfo(slug, view.scope.modes);
        return group(key, name, ({ mode }) => mode === slug);
      }),
      window,
      listed: await readNotePage(db, window),
      agentNames: new Map(withNames(allAgents).map(({ rowId, name }) => [rowId, name])),
      waiting: stored.waiting,
      notices:
        outside > 0
          ? [
              `Left out: ${plural(outside, "tagged or marked run")} outside these filters, superseded, or among the examples.`,
            ]
          : [],
    };
  },
  tables: {
    by_agent: ({ tags, byAgent, view }) => tagsTable("agent", tags, byAgent, view.provenance),
    by_mode: ({ tags, byMode, view }) => tagsTable("mode", tags, byMode, view.provenance),
    notes: ({ listed, agentNames }) => notesTable(listed, agentNames),
  },
  paged: ["notes"],
});

interface Tagged {
  whole: View;
  /** Without the examples. */
  view: View;
  counts: TagCount[];
}

/** Where no track is chosen and the usual one has no tags, it takes one that has. */
async function countWhereTagged(db: Db, filters: ViewFilters): Promise<Tagged> {
  async function countOn(track: Track | undefined): Promise<Tagged> {
    const whole = await resolveView(db, { ...filters, track });
    const view = narrowTo(whole, withoutExamples(whole.agents));
    return { whole, view, counts: await countTags(db, selectionOf(view)) };
  }
  const usual = await countOn(filters.track);
  if (filters.track || usual.counts.length > 0) return usual;
  for (const track of TRACKS.filter((other) => other !== usual.view.filters.track)) {
    const other = await countOn(track);
    if (other.counts.length > 0) return other;
  }
  return usual;
}
