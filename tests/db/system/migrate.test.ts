import { expect, onTestFinished, test } from "vitest";
import { withConnection } from "@/lib/db/shared/with-connection";
import { appliedMigrations, migrate, releaseMigrations } from "@/lib/db/system/migrate";
import { runCli } from "../../support/cli";
import { createDatabase } from "../../support/database-server";
import { freshContext } from "../../support/fresh-context";

test("processes that start together apply each migration once", async () => {
  const { url, drop } = await createDatabase({ migrated: false });
  onTestFinished(drop);
  await Promise.all([1, 2, 3].map(() => withConnection(url, migrate)));
  expect(await withConnection(url, appliedMigrations)).toEqual(
    releaseMigrations().map(({ name, checksum }) => ({ name, checksum })),
  );
});

test("a database from a newer release is refused, untouched", async () => {
  const context = await freshContext();
  await context.db.$executeRaw`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('x', '0', '29990101000000_later', now())`;
  const { code, stderr } = await runCli(["user", "add", "ann", "--role", "annotator"], { context });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: This database comes from a newer release.*\n$/),
  ]);
  expect(await context.db.user.count()).toBe(0);
});

// A restore migrates and loads in one transaction, in which Postgres before 17 refuses an enum's added value.
test("a migration makes an enum anew, and never adds a value to one", () => {
  const adding = releaseMigrations().filter(({ script }) => /ALTER TYPE .* ADD VALUE/i.test(script));
  expect(adding.map(({ name }) => name)).toEqual([]);
});
