import { type ClientBase, escapeIdentifier } from "pg";
import { releaseMigrations } from "../migrate";

/** What our migrations create, by kind. Anything else in a shared database is neither copied nor dropped. */
function createdByMigrations(): { kind: string; name: string }[] {
  const created = /^CREATE (?:OR REPLACE |UNLOGGED )?(TABLE|VIEW|TYPE|FUNCTION|SEQUENCE) "?(\w+)/gm;
  return releaseMigrations().flatMap(({ script }) =>
    [...script.matchAll(created)].map(([, kind = "", name = ""]) => ({ kind, name })),
  );
}

/** Those of our tables that exist now, with the columns that hold data. */
export async function ownTables(client: ClientBase): Promise<{ name: string; columns: string[] }[]> {
  const { rows } = await client.query(
    `SELECT c.relname AS name, array_agg(a.attname::text ORDER BY a.attnum) AS columns
     FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
     WHERE c.relnamespace = current_schema()::regnamespace AND c.relkind = 'r' AND c.relname = ANY($1)
       AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
     GROUP BY c.relname ORDER BY c.relname`,
    [createdByMigrations().map(({ name }) => name)],
  );
  return rows;
}

export async function dropOwnObjects(client: ClientBase): Promise<void> {
  for (const { kind, name } of [...createdByMigrations(), { kind: "TABLE", name: "_prisma_migrations" }]) {
    await client.query(`DROP ${kind} IF EXISTS ${escapeIdentifier(name)} CASCADE`);
  }
}

export async function countRows(client: ClientBase, table: string): Promise<number> {
  return Number((await client.query(`SELECT count(*) FROM ${escapeIdentifier(table)}`)).rows[0].count);
}

/** A table with its columns, as COPY takes it. */
export function copyTarget({ name, columns }: { name: string; columns: string[] }): string {
  return `${escapeIdentifier(name)} (${columns.map(escapeIdentifier).join(", ")})`;
}
