import type { Db } from "../shared/client";

interface Settings {
  /** Whether visitors who are not signed in may read scenarios, runs and results. */
  publicReading: boolean;
  /** Where `serve` last listened, for the links that the command line prints. */
  serverUrl: string;
  /** Set once the starter pool has been offered, so that it stays away after removal. */
  starterLoaded: boolean;
}

const DEFAULTS: Settings = { publicReading: false, serverUrl: "http://127.0.0.1:3000", starterLoaded: false };

export async function readSetting<Key extends keyof Settings>(db: Db, key: Key): Promise<Settings[Key]> {
  const row = await db.setting.findUnique({ where: { key } });
  return row ? JSON.parse(row.value) : DEFAULTS[key];
}

export async function writeSetting<Key extends keyof Settings>(
  db: Db,
  key: Key,
  setting: Settings[Key],
): Promise<void> {
  const value = JSON.stringify(setting);
  await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}
