import type { ClientBase } from "pg";
import { to as copyTo } from "pg-copy-streams";
import { BACKUP_FORMAT, type Manifest, type TablePart } from "@/lib/formats/system/backup/backup-file";
import { appliedMigrations } from "../migrate";
import { copyTarget, countRows, ownTables } from "./own-objects";

/** The search index fills itself again as the runs are restored, and sign-in counts are not worth keeping. */
const LEFT_OUT = ["RunWords", "UnindexedRun", "SignInThrottle"];

const PART_BYTES = 8 * 2 ** 20;
const NEWLINE = 10;

/** Opens a snapshot that lasts as long as the connection, and describes it. Writers are never held up. */
export async function openSnapshot(client: ClientBase, now: Date): Promise<Manifest> {
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  await client.query("SET LOCAL datestyle = ISO; SET LOCAL timezone = UTC; SET LOCAL extra_float_digits = 3");
  const tables: Manifest["tables"] = [];
  for (const table of await ownTables(client)) {
    if (!LEFT_OUT.includes(table.name)) tables.push({ ...table, rows: await countRows(client, table.name) });
  }
  const { rows: sequences } = await client.query(
    `SELECT s.relname AS name, pg_sequence_last_value(s.oid)::text AS value
     FROM pg_class s JOIN pg_depend d ON d.objid = s.oid JOIN pg_class t ON t.oid = d.refobjid
     WHERE s.relkind = 'S' AND t.relnamespace = current_schema()::regnamespace AND t.relname = ANY($1)
     ORDER BY s.relname`,
    [tables.map(({ name }) => name)],
  );
  return {
    ...BACKUP_FORMAT,
    created_at: now.toISOString(),
    migrations: await appliedMigrations(client),
    tables,
    sequences: sequences.filter(({ value }) => value !== null),
  };
}

/** The snapshot's rows, a few megabytes at a time. */
export async function* dumpTables(client: ClientBase, { tables }: Manifest): AsyncGenerator<TablePart> {
  for (const table of tables) {
    let chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of client.query(
      copyTo(`COPY ${copyTarget(table)} TO STDOUT`),
    ) as AsyncIterable<Buffer>) {
      size += chunk.length;
      const endOfRow = size < PART_BYTES ? 0 : chunk.lastIndexOf(NEWLINE) + 1;
      if (endOfRow > 0) {
        yield { table: table.name, rows: Buffer.concat([...chunks, chunk.subarray(0, endOfRow)]) };
        [chunks, size] = [[], chunk.length - endOfRow];
      }
      chunks.push(chunk.subarray(endOfRow));
    }
    if (size > 0) yield { table: table.name, rows: Buffer.concat(chunks) };
  }
}
