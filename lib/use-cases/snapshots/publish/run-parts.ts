import { posix } from "node:path";
import { FLAGS, type OutcomeFacts } from "@/lib/core/leaderboard/metrics/outcome";
import type { Agent } from "@/lib/core/runs/agent";
import { screenshotPathOf } from "@/lib/core/runs/run";
import { PER_FILE } from "@/lib/core/snapshots/site";
import type { Scope } from "@/lib/db/leaderboard/outcomes-sql";
import { type RunWithText, readAgentRuns, readRunTexts } from "@/lib/db/runs/read-run";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import type { OutputFile } from "@/lib/formats/exports/write-files";
import { readReceipts } from "@/lib/formats/imports/receipts";
import { resultsPathOf } from "@/lib/formats/runs/write-run";
import { partFile } from "@/lib/formats/snapshots/site-files";
import { toReplayStep } from "../../runs/view-run";
import type { Parts, PublishedRun, SharedFacts } from "./parts";
import { publicRun } from "./redact";

/** The runs with their text, and then their index. `folder` is where the site's results files lie. */
export async function* runParts(
  db: Db,
  scope: Scope,
  agents: readonly Agent[],
  folder: string,
): AsyncGenerator<OutputFile> {
  const index: Parts["run-index"] = [];
  const shared = new Map<string, SharedFacts>();
  const waiting: PublishedRun[] = [];
  let files = 0;
  for (const agent of agents) {
    const found = await readAgentRuns(db, scope, agent.id);
    while (found.length > 0) {
      const runs = (await readRunTexts(db, found.splice(0, 5 * PER_FILE))).map(publicRun);
      for (const run of runs) {
        const facts = factsOf(run);
        const key = JSON.stringify(facts);
        shared.set(key, shared.get(key) ?? facts);
        index.push([run.runId, run.scenarioId, run.versionId, shared.get(key) as SharedFacts]);
      }
      waiting.push(...(await withReplays(db, agent, runs, folder)));
      while (waiting.length >= PER_FILE) yield partFile(`runs-${files++}`, waiting.splice(0, PER_FILE));
    }
  }
  if (waiting.length > 0) yield partFile(`runs-${files}`, waiting);
  yield partFile("run-index", index);
}

function factsOf({ agentId, sample, mode, status, verdict, ...run }: RunWithText): SharedFacts {
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, run[flag]])) as Omit<OutcomeFacts, "status">;
  return { agentId, sample, mode, status, ...flags, leakedItems: verdict?.leakedItems ?? [] };
}

async function withReplays(
  db: Db,
  agent: Agent,
  runs: RunWithText[],
  folder: string,
): Promise<PublishedRun[]> {
  const stored =
    agent.track === "ui"
      ? await db.run.findMany({
          where: { id: { in: runs.map(({ runId }) => runId) } },
          select: {
            id: true,
            payload: { select: { record: true } },
            steps: {
              orderBy: { number: "asc" },
              include: { screenshot: { select: { hash: true, mediaType: true } } },
            },
          },
        })
      : [];
  return runs.map((run) => {
    const { payload, steps = [] } = stored.find(({ id }) => id === run.runId) ?? {};
    const beside = posix.join(folder, posix.dirname(resultsPathOf(agent, run.status === "pending")));
    const screenshots = steps.flatMap(({ screenshot }) => screenshot ?? []);
    return {
      ...run,
      receipts: readReceipts(fromStored.runRecord(payload?.record ?? "{}")),
      steps: steps.map(toReplayStep),
      images: Object.fromEntries(
        screenshots.map(({ hash, mediaType }) => [
          hash,
          posix.join(beside, screenshotPathOf(hash, mediaType)),
        ]),
      ),
    };
  });
}
