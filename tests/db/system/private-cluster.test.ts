import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withConnection } from "@/lib/db/shared/with-connection";
import { runningPort } from "@/lib/db/system/cluster/control";
import { joinPrivateCluster } from "@/lib/db/system/cluster/private-cluster";
import { runCli } from "../../support/cli";
import { scratchFolder } from "../../support/scratch";

const ask = async (url, query) => (await withConnection(url, (client) => client.query(query))).rows;

test("commands share one private cluster, it comes back after a kill, and the last to leave stops it", async () => {
  const folder = scratchFolder();
  const cli = (...args) => runCli(args, { env: { LEAKBOARD_DATA: folder, LEAKBOARD_SECRET: "" } });

  const first = await Promise.all(["a", "b"].map((name) => cli("user", "add", name, "--role", "admin")));
  expect(first.map(({ code }) => code)).toEqual([0, 0]);
  expect(runningPort(folder)).toBeNull();
  for (const file of ["secret", "postgres-password"])
    expect(statSync(join(folder, file)).mode & 0o077).toBe(0);

  const { url, release } = await joinPrivateCluster(folder);
  try {
    expect((await cli("user", "add", "c", "--role", "admin")).code).toBe(0);
    const settings =
      "SELECT current_setting('fsync') f, current_setting('listen_addresses') l, current_setting('server_encoding') e";
    expect(await ask(url, settings)).toEqual([{ f: "on", l: "127.0.0.1", e: "UTF8" }]);
    await expect(ask(url.replace(/:\w+@/, ":wrong@"), "SELECT 1")).rejects.toThrow(/password/);

    process.kill(
      Number.parseInt(readFileSync(join(folder, "postgres/data/postmaster.pid"), "utf8"), 10),
      "SIGKILL",
    );
    await expect
      .poll(() => ask(url, 'SELECT name FROM "User"'), { timeout: 40_000, interval: 300 })
      .toHaveLength(3);
  } finally {
    await release();
  }
  expect(runningPort(folder)).toBeNull();
}, 120_000);

test("a cluster whose Postgres version is not installed is left alone", async () => {
  const folder = scratchFolder();
  const cluster = join(folder, "postgres/data");
  mkdirSync(cluster, { recursive: true });
  writeFileSync(join(cluster, "PG_VERSION"), "99\n");
  const { code, stderr } = await runCli(["user", "list"], { env: { LEAKBOARD_DATA: folder } });
  expect([code, stderr]).toEqual([1, expect.stringContaining("needs Postgres 99")]);
  expect(readdirSync(cluster)).toEqual(["PG_VERSION"]);
  expect(existsSync(join(folder, "postgres-password"))).toBe(false);
});
