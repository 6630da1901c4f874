import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { countAttempt } from "@/lib/db/accounts/count-attempt";
import { findUser } from "@/lib/db/accounts/users";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import type { SessionKey } from "./identify";
import { verifyPassword } from "./secrets";

const WINDOW_MINUTES = 15;
const ATTEMPTS_PER_NAME = 10;
const ATTEMPTS_PER_ADDRESS = 100;

export function nameThrottleKey(name: string): string {
  return `name ${name.toLowerCase()}`;
}

export const signInWithPassword = defineUseCase({
  access: "anyone",
  input: z.object({ name: label, password: z.string().max(1000), address: z.string().max(100) }),
  async run({ db, now }, { name, password, address }): Promise<SessionKey> {
    // An attempt is counted before it is checked, so guesses sent in parallel cannot slip past the limit.
    const windowStart = new Date(now().getTime() - WINDOW_MINUTES * 60_000);
    const [byName, byAddress] = [nameThrottleKey(name), `address ${address}`];
    if (
      (await countAttempt(db, byAddress, now(), windowStart)) > ATTEMPTS_PER_ADDRESS ||
      (await countAttempt(db, byName, now(), windowStart)) > ATTEMPTS_PER_NAME
    ) {
      throw new AppError(
        "rate_limited",
        `Too many attempts. Wait ${WINDOW_MINUTES} minutes, or ask an admin for a reset link.`,
      );
    }

    const user = await findUser(db, name);
    const matches = await verifyPassword(password, user?.passwordHash ?? null);
    if (!user || !matches) throw new AppError("unauthenticated", "The name or the password is wrong.");
    if (user.disabledAt) throw new AppError("forbidden", "This account is disabled. Ask an admin.");

    await db.signInThrottle.deleteMany({ where: { key: byName } });
    await db.signInThrottle.updateMany({ where: { key: byAddress }, data: { attempts: { decrement: 1 } } });
    return { userId: user.id, epoch: user.sessionEpoch };
  },
});
