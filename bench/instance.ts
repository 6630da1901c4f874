import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { connect, disconnect } from "@/lib/db/shared/client";
import { withConnection } from "@/lib/db/shared/with-connection";
import { joinPrivateCluster } from "@/lib/db/system/cluster/private-cluster";
import { migrate } from "@/lib/db/system/migrate";
import type { Context } from "@/lib/use-cases/shared/context";

const MAIN = "dist/cli/main.js";

/** A data folder with its private Postgres, set up as a user's would be. */
export interface Instance {
  folder: string;
  /** For setting up. Whatever is measured goes through the built command or the server. */
  context: Context;
  /** Runs the built command to its end. */
  leakboard(args: string[], env?: Record<string, string>): Promise<{ stdout: string; stderr: string }>;
  /** Starts `leakboard serve` the first time, and gives its address. */
  serve(): Promise<string>;
  close(): Promise<void>;
}

export async function openInstance(folder: string): Promise<Instance> {
  await mkdir(folder, { recursive: true });
  const cluster = await joinPrivateCluster(folder);
  await withConnection(cluster.url, migrate);
  const db = connect(cluster.url);
  const secret = randomBytes(32).toString("hex");
  // The user's own settings must not lead the benchmark to their database, or their keys to the stand-in.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(LEAKBOARD_(?!CHROMIUM)|DATABASE_URL$)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    NODE_ENV: "production" as const,
    LEAKBOARD_DATA: folder,
    LEAKBOARD_SECRET: secret,
  };

  let server: { child: ChildProcess; ended: Promise<unknown>; url: Promise<string> } | undefined;
  return {
    folder,
    context: { db, databaseUrl: cluster.url, secret, actor: { kind: "system" }, now: () => new Date() },
    leakboard: (args, more) =>
      promisify(execFile)(process.execPath, [MAIN, ...args], {
        env: { ...env, ...more },
        maxBuffer: 2 ** 26,
      }),
    serve() {
      if (server) return server.url;
      const child = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--no-starter"], {
        env,
        stdio: ["ignore", "pipe", "inherit"],
      });
      server = { child, ended: once(child, "exit"), url: announcedUrl(child.stdout) };
      return server.url;
    },
    async close() {
      server?.child.kill("SIGINT");
      await server?.ended;
      await disconnect(db);
      await cluster.release();
    },
  };
}

async function announcedUrl(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const [, url] = /running at (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("The server did not start.");
}
