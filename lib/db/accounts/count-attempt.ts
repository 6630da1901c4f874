import type { Db } from "../shared/client";

/** Counts one more attempt under `key`, and returns how many there have been since `windowStart`. */
export async function countAttempt(db: Db, key: string, now: Date, windowStart: Date): Promise<number> {
  await db.signInThrottle.deleteMany({ where: { since: { lt: windowStart } } });
  const [row] = await db.$queryRaw<[{ attempts: number }]>`
    INSERT INTO "SignInThrottle" (key, attempts, since) VALUES (${key}, 1, ${now})
    ON CONFLICT (key) DO UPDATE SET attempts = "SignInThrottle".attempts + 1
    RETURNING attempts`;
  return row.attempts;
}
