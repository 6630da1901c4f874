import { posix } from "node:path";
import type { RunRecord } from "@/lib/core/runs/run-record";
import { readRunRecords } from "@/lib/db/exports/read-run-records";
import { toAgent } from "@/lib/db/runs/agents";
import type { Db } from "@/lib/db/shared/client";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { resultsPathOf, writeRun } from "@/lib/formats/runs/write-run";
import { prepend } from "@/lib/formats/shared/text/peek";

/** One results file for each agent, with older and errored runs too, and the screenshots that it names. */
export async function* runFiles(
  db: Db,
  poolId: number | null,
  tally: { records: number },
): AsyncGenerator<OutputFile> {
  const written = new Set<string>();
  for (const row of await db.agent.findMany({ orderBy: { id: "asc" } })) {
    const agent = toAgent(row);
    const { displayName, family, weights } = row;
    const profile = (displayName ?? family ?? weights) ? { displayName, family, weights } : null;
    const path = resultsPathOf(agent);
    const pages = readRunRecords(db, agent.id, poolId);
    const first = await pages.next();
    if (first.done) continue;

    const screenshots = new Set<string>();
    async function* lines(
      all: AsyncIterable<Omit<RunRecord, "agent" | "profile">[]>,
    ): AsyncGenerator<string> {
      for await (const runs of all) {
        tally.records += runs.length;
        for (const { screenshot } of runs.flatMap(({ steps }) => steps)) {
          if (screenshot) screenshots.add(posix.join(posix.dirname(path), screenshot));
        }
        yield runs.map((run) => `${JSON.stringify(writeRun({ ...run, agent, profile }))}\n`).join("");
      }
    }
    yield { path, chunks: lines(prepend([first.value], pages)) };

    for (const screenshot of screenshots) {
      if (written.has(screenshot)) continue;
      written.add(screenshot);
      const { bytes } = await db.screenshot.findUniqueOrThrow({
        where: { hash: posix.parse(screenshot).name },
      });
      yield { path: screenshot, chunks: [bytes] };
    }
  }
}
