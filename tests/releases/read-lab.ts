import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { hashContent } from "@/lib/db/snapshots/hash-content";
import { findKey } from "@/lib/models/keys";
import { getAgreement } from "@/lib/use-cases/agreement/get-agreement";
import { nextAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { listRunCalls } from "@/lib/use-cases/evaluations/list-run-calls";
import { EXPORT_KINDS, exportData } from "@/lib/use-cases/exports/export-data";
import { viewGeneration } from "@/lib/use-cases/generations/view-generation";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { requireSnapshot } from "@/lib/use-cases/shared/scope";
import { asUser } from "../support/context";

/** What a user gets out of the synthetic lab, as plain JSON. A later release may add to it, and must keep the rest. */
export async function readLab(context) {
  const { db, secret } = context;
  const each = async (table, read) => {
    const results = [];
    for (const row of await table.findMany({ orderBy: { id: "asc" } })) results.push(await read(row));
    return results;
  };
  const leaderboard = async (scorer) => (await getLeaderboard(context, { pool: "pool", scorer })).json;
  const bob = await asUser(context, "synthetic-bob");
  const reading = {
    leaderboards: [
      await leaderboard("original"),
      await leaderboard("refined"),
      await leaderboard("adjudicated"),
    ],
    snapshots: await each(db.snapshot, async ({ name }) => {
      const { id, scorers, agents } = await requireSnapshot(db, name);
      return {
        hash: await hashContent(db, { poolId: null, snapshotId: id, scorer: scorers[0] }, agents),
        rows: (await getLeaderboard(context, { snapshot: name })).json,
      };
    }),
    exports: await exportedFiles(context),
    agreement: await each(db.campaign, ({ id }) => getAgreement(context, { id })),
    drafts: await each(db.campaign, async ({ id }) => (await nextAssignment(bob, { id })).answer),
    calls: await each(db.run, async ({ id }) => (await listRunCalls(context, { id })).length),
    funnels: await each(db.generation, async ({ id }) => (await viewGeneration(context, { id })).funnel),
    keys: await each(db.endpoint, (endpoint) => findKey(endpoint, secret)),
  };
  return JSON.parse(JSON.stringify(reading));
}

async function exportedFiles(context) {
  const files = {};
  for (const kind of EXPORT_KINDS) {
    for await (const { path, chunks } of (await exportData(context, { kind })).files)
      files[`${kind}/${path}`] = contentOf(path, await buffer(Readable.from(chunks)));
  }
  return files;
}

function contentOf(path, bytes) {
  if (path.endsWith(".json")) return JSON.parse(bytes);
  if (path.endsWith(".jsonl")) return String(bytes).trim().split("\n").map(JSON.parse);
  if (path.endsWith(".csv")) return parse(bytes, { columns: true, bom: true });
  return createHash("sha256").update(bytes).digest("hex");
}
