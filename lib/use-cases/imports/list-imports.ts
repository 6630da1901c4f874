import { z } from "zod";
import type { ImportEntry } from "@/lib/core/imports/report";
import { AppError } from "@/lib/core/shared/errors";
import { countWaiting } from "@/lib/db/scoring/first-verdicts";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";

const PAGE_SIZE = 20;

/** Newest first. */
export const listImports = defineUseCase({
  access: "researcher",
  input: z.object({ cursor: integer.optional() }),
  async run({ db }, { cursor }): Promise<{ items: ImportEntry[]; next_cursor: string | null }> {
    const entries = await readEntries(db, { lt: cursor }, PAGE_SIZE + 1);
    const items = entries.slice(0, PAGE_SIZE);
    return { items, next_cursor: entries.length > PAGE_SIZE ? String(items.at(-1)?.id) : null };
  },
});

/** With how many of its runs still wait for a verdict, and how many of those could be given one now. */
export const viewImport = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer }),
  async run({ db }, { id }): Promise<ImportEntry & { waiting: number; scorable: number }> {
    const [entry] = await readEntries(db, { equals: id }, 1);
    if (!entry) throw new AppError("not_found", `There is no import ${id}.`);
    return { ...entry, ...(await countWaiting(db, id)) };
  },
});

async function readEntries(
  db: Db,
  id: { lt?: number; equals?: number },
  take: number,
): Promise<ImportEntry[]> {
  const batches = await db.batch.findMany({
    where: { kind: "import", id },
    include: { author: { select: { name: true } } },
    orderBy: { id: "desc" },
    take,
  });
  return batches.map((batch) => ({
    id: batch.id,
    name: batch.name,
    author: batch.author?.name ?? null,
    created_at: batch.createdAt.toISOString(),
    status: batch.undoneAt ? "undone" : batch.finishedAt ? "finished" : "unfinished",
    report: fromStored.batchReport(batch.report),
  }));
}
