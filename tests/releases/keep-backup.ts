// npm run keep-backup: adds a backup of today's schema to tests/fixtures/backups, with what it holds beside it.
import { existsSync, writeFileSync } from "node:fs";
import { releaseMigrations } from "@/lib/db/system/migrate";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { backUp } from "@/lib/use-cases/system/backup/back-up";
import { openContext } from "../support/context";
import startDatabaseServer from "../support/database-server";
import { readLab } from "./read-lab";
import { fillLab } from "./synthetic-lab";

const stem = `tests/fixtures/backups/${releaseMigrations().at(-1).name}`;
if (existsSync(`${stem}.backup`))
  throw new Error(`${stem}.backup exists, and a released backup never changes.`);

const stopServer = await startDatabaseServer();
const { context, close } = await openContext();
try {
  const token = await fillLab(context);
  await addSnapshot(context, { name: "Synthetic", pool: "pool", scorer: "adjudicated" });
  await backUp(context, { file: `${stem}.backup` });
  writeFileSync(`${stem}.json`, `${JSON.stringify({ token, reading: await readLab(context) })}\n`);
} finally {
  await close();
  await stopServer();
}
