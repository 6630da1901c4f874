import type { SqlDb } from "./client";

/** Waits until no other transaction, in any process, holds `name`, and then holds it until this one ends. */
export async function lockUntilCommit(tx: SqlDb, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
