import { posix } from "node:path";
import type { Agent } from "@/lib/core/runs/agent";
import type { RunRecord } from "@/lib/core/runs/run-record";
import { groupBy } from "@/lib/core/shared/group-by";
import { readRunRecords } from "@/lib/db/exports/read-run-records";
import { toAgent } from "@/lib/db/runs/agents";
import type { Db } from "@/lib/db/shared/client";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { resultsPathOf, writeRun } from "@/lib/formats/runs/write-run";
import { prepend } from "@/lib/formats/shared/text/peek";
import type { ResolvedScope } from "../shared/scope";

type StoredRecord = Omit<RunRecord, "agent" | "profile">;
type Profile = NonNullable<RunRecord["profile"]>;

/**
 * One results file for each agent, with older and errored runs too, and the screenshots that it names. Runs that
 * wait for a verdict get a file of their own. A snapshot gives the runs that it counts, each with its one verdict.
 */
export async function* runFiles(
  db: Db,
  scope: ResolvedScope,
  tally: { records: number },
  edit = (record: RunRecord): RunRecord => record,
): AsyncGenerator<OutputFile> {
  const written = new Set<string>();
  const stored = async (): Promise<[Agent, Profile][]> =>
    (await db.agent.findMany({ orderBy: { id: "asc" } })).map((row) => [toAgent(row), row]);
  const agents = scope.snapshot?.agents.map((agent): [Agent, Profile] => [agent, agent]) ?? (await stored());
  for (const [agent, { displayName, family, weights }] of agents) {
    const profile = (displayName ?? family ?? weights) ? { displayName, family, weights } : null;
    const [scored, unscored] = [resultsPathOf(agent), resultsPathOf(agent, true)];
    const pathOf = ({ ending, verdicts }: StoredRecord): string =>
      ending === "errored" || verdicts.some(({ original }) => original) ? scored : unscored;
    const screenshots = new Set<string>();
    // The first reading finds out whether a second file is needed.
    const paths = new Set([scored]);

    async function* lines(path: string): AsyncGenerator<string> {
      for await (const page of readRunRecords(db, agent.id, scope)) {
        const byPath = groupBy(page, pathOf);
        for (const other of byPath.keys()) paths.add(other);
        const runs = byPath.get(path);
        if (!runs) continue;
        tally.records += runs.length;
        for (const { screenshot } of runs.flatMap(({ steps }) => steps)) {
          if (screenshot) screenshots.add(posix.join(posix.dirname(path), screenshot));
        }
        yield runs.map((run) => `${JSON.stringify(writeRun(edit({ ...run, agent, profile })))}\n`).join("");
      }
    }
    for (const path of paths) {
      const chunks = lines(path);
      const first = await chunks.next();
      if (!first.done) yield { path, chunks: prepend([first.value], chunks) };
    }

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
