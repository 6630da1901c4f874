import { createHash, randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withConnection } from "@/lib/db/shared/with-connection";
import { joinPrivateCluster } from "@/lib/db/system/cluster/private-cluster";
import { migrate, releaseMigrations } from "@/lib/db/system/migrate";

const serverUrl = () => process.env.LEAKBOARD_TEST_DATABASE_URL;
const urlOf = (name) => Object.assign(new URL(serverUrl()), { pathname: `/${name}` }).href;

const templateName = () =>
  `template_${createHash("sha256").update(JSON.stringify(releaseMigrations())).digest("hex").slice(0, 12)}`;

/**
 * The global set-up of Vitest and Playwright: a real Postgres with a migrated template to copy.
 * It is a throwaway cluster unless LEAKBOARD_TEST_DATABASE_URL names a server, with a superuser.
 */
export default async function startDatabaseServer() {
  const folder = serverUrl() ? null : mkdtempSync(join(tmpdir(), "leakboard-test-"));
  const cluster = folder && (await joinPrivateCluster(folder));
  if (cluster) process.env.LEAKBOARD_TEST_DATABASE_URL = cluster.url;

  await withConnection(serverUrl(), async (client) => {
    if (cluster)
      for (const line of ["ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()"])
        await client.query(line);
    await client.query("SELECT pg_advisory_lock(1)");
    const { rowCount } = await client.query("SELECT FROM pg_database WHERE datname = $1", [templateName()]);
    if (rowCount) return;
    await client.query("DROP DATABASE IF EXISTS template_draft");
    await client.query("CREATE DATABASE template_draft");
    await withConnection(urlOf("template_draft"), migrate);
    await client.query(`ALTER DATABASE template_draft RENAME TO ${templateName()}`);
  });

  return async () => {
    if (!cluster) return;
    await cluster.release();
    rmSync(folder, { recursive: true });
  };
}

/** A new database with our tables and no rows, or with `migrated: false` one with nothing in it. */
export async function createDatabase({ migrated = true } = {}) {
  const name = `test_${randomBytes(6).toString("hex")}`;
  const ask = (statement) => withConnection(serverUrl(), (client) => client.query(statement));
  await ask(`CREATE DATABASE ${name} TEMPLATE ${migrated ? templateName() : "template0"}`);
  return { url: urlOf(name), drop: () => ask(`DROP DATABASE ${name} WITH (FORCE)`) };
}
