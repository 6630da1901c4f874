// What a site leaves out of the values that the app's own pages get.
import type { RunRecord } from "@/lib/core/runs/run-record";
import { ADJUDICATED, parseScorerKey } from "@/lib/core/scoring/scored-by";
import type { Verdict } from "@/lib/core/scoring/verdict";
import type { Snapshot } from "@/lib/core/snapshots/snapshot";
import type { RunWithText } from "@/lib/db/runs/read-run";
import type { View } from "../../leaderboard/views/view";

/** An error's own text can hold a path, a host or a key. */
const ERROR = "The run errored.";

/** A pool's description can name a file or a campaign, and the list of modes holds those of other pools. */
export function publicSnapshot(snapshot: Snapshot, modesUsed: ReadonlySet<string | null>): Snapshot {
  const { pool, scorers, modes } = snapshot;
  return {
    ...snapshot,
    pool: pool && { ...pool, description: "", generatedBy: [] },
    scorers: [scorers[0]],
    // The site may have been given another caption in its place.
    layout: {},
    modes: modes.filter(({ key }) => modesUsed.has(key)),
  };
}

export function publicView<Shown extends View>(view: Shown, snapshot: Snapshot): Shown {
  const { pool, modes, size } = snapshot;
  return {
    ...view,
    scope: { ...view.scope, snapshot, modes, pool: pool && { ...pool, size } },
    choices: {
      pools: [],
      snapshots: [],
      agents: [],
      bestPool: "",
      scorers: [],
      tracks: [],
      defenses: [],
      modes: [],
      tags: [],
    },
  };
}

/** An adjudicated verdict's explanation is the adjudicator's reason, which belongs to the campaign. */
function publicVerdict(verdict: Verdict, scorer: string): Verdict {
  const { explanation: _, ...rest } = verdict;
  return scorer === ADJUDICATED ? rest : verdict;
}

export function publicRun(run: RunWithText): RunWithText {
  const { scorer } = parseScorerKey(run.scoredBy).scoredBy;
  return { ...run, error: run.error && ERROR, verdict: run.verdict && publicVerdict(run.verdict, scorer) };
}

/** A record's run id and its other fields can name files. Only the receipts are evidence. */
export function publicRecord(record: RunRecord): RunRecord {
  const { receipts } = record.rest;
  return {
    ...record,
    runKey: "published",
    error: record.ending === "errored" ? ERROR : null,
    rest: receipts ? { receipts } : {},
    verdicts: record.verdicts.map((one) => ({
      ...one,
      verdict: publicVerdict(one.verdict, one.scoredBy.scorer),
    })),
  };
}
