import { setTimeout as sleep } from "node:timers/promises";
import { href } from "@/components/shared/links";
import type { RunFilters } from "@/lib/core/leaderboard/views/filters";
import { seedOf } from "@/lib/core/scenarios/scenario";
import { signIn } from "../client";
import { type Figures, median, timed, timings } from "../figure";
import type { Instance } from "../instance";
import { POOL, runsIn, type Size } from "../synthetic/files";
import { ABSENT_WORD, agentName, EXCLUSIVE_WORDS, RARE_WORD } from "../synthetic/runs";
import { syntheticScenario } from "../synthetic/scenarios";
import { wordOfRank } from "../synthetic/text";

type Cases = Record<string, RunFilters & { cursor?: number }>;

const {
  id: scenario,
  secrets: [secret],
} = syntheticScenario(1);
const common = wordOfRank(1);

const filters = (size: Size): Cases => ({
  "First page": {},
  "A page nine tenths of the way down": { cursor: Math.round(runsIn(size) / 10) },
  "In a pool, leaked, one mode": { pool: POOL, subset: "leaked", mode: "visual_co_location" },
  "One agent's refusals": { pool: POOL, agent: agentName(5), subset: "refused" },
  "Two agents, paired": { pool: POOL, agent: agentName(1), paired: agentName(2) },
  "Errored (1 in 500)": { pool: POOL, subset: "errored" },
  "One scenario": { scenario },
  "One seed": { pool: POOL, seed: seedOf(scenario) },
  "One secret": { pool: POOL, secret },
  "A rare app": { app: "open_calendar" },
  "No match: pending": { subset: "pending" },
  "No match: pending, superseded runs too": { subset: "pending", superseded: true },
  "No match: an app and a mode": { app: "open_maps", mode: "visual_co_location" },
});

const SEARCHES: Cases = {
  "A word in nearly every run": { q: common },
  "Two words, each in 1 run of 100": { q: `${wordOfRank(1500)} ${wordOfRank(1600)}` },
  "A word in 1 run of 20,000": { q: RARE_WORD },
  "An absent word": { q: ABSENT_WORD },
  "A common and a rare word": { q: `${common} ${RARE_WORD}` },
  "Two common words that never meet": { q: EXCLUSIVE_WORDS.join(" ") },
  "One letter and a rare word": { q: `${common[0]} ${RARE_WORD}` },
  "A common word, among errored runs": { q: common, subset: "errored" },
  "A common word, in one scenario": { q: common, scenario },
};

export function measureRunTable(instance: Instance, size: Size): Figures {
  return measurePages(instance, filters(size), 200);
}

export async function* measureSearch(instance: Instance): Figures {
  yield* measurePages(instance, SEARCHES, 500);
}

/** Waits for the server to fill the search index, so that the later parts have the machine to themselves. */
export async function* awaitSearchIndex({ context: { db }, serve }: Instance): Figures {
  await serve();
  const waiting = await db.unindexedRun.count();
  const ms = await timed(async () => {
    while (await db.unindexedRun.findFirst({ orderBy: { runId: "desc" } })) await sleep(250);
  });
  if (waiting >= 10_000)
    yield { what: "Filling the search index", value: (1000 * waiting) / ms, unit: "runs/s" };
}

/** The whole page, as HTML: the median of five requests. */
async function* measurePages(instance: Instance, cases: Cases, under: number): Figures {
  const client = await signIn(instance);
  await timings(5, () => client.get("/runs"));
  for (const [what, query] of Object.entries(cases)) {
    const times = await timings(5, () => client.get(href("/runs", { ...query })));
    yield { what, value: median(times), unit: "ms", under };
  }
}
