import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { releaseMigrations } from "@/lib/db/system/migrate";
import { identifyToken } from "@/lib/use-cases/accounts/identify";
import { signInWithPassword } from "@/lib/use-cases/accounts/sign-in-with-password";
import { restore } from "@/lib/use-cases/system/backup/restore";
import { readLab } from "../../releases/read-lab";
import { ADMIN } from "../../releases/synthetic-lab";
import { freshContext } from "../../support/fresh-context";

const FOLDER = "tests/fixtures/backups";
const releases = readdirSync(FOLDER).flatMap((name) => /^(.*)\.backup$/.exec(name)?.[1] ?? []);

test.each(releases)("the backup of %s opens whole", async (release) => {
  const { token, reading } = JSON.parse(readFileSync(`${FOLDER}/${release}.json`, "utf8"));
  const context = await freshContext();
  await restore(context, { file: `${FOLDER}/${release}.backup` });

  expect(await readLab(context)).toMatchObject(reading);
  const { userId } = await signInWithPassword(context, { ...ADMIN, address: "127.0.0.1" });
  expect(await identifyToken(context, { token })).toMatchObject({ id: userId, role: "admin" });
});

test("there is a backup of today's schema (npm run keep-backup)", () => {
  expect(releases).toContain(releaseMigrations().at(-1).name);
});
