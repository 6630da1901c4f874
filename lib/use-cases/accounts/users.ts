import type { Role } from "@/lib/core/accounts/roles";
import { AppError } from "@/lib/core/shared/errors";
import { findUser, type User } from "@/lib/db/accounts/users";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";

export async function requireUser(db: Db, name: string): Promise<User> {
  const user = await findUser(db, name);
  if (!user) throw new AppError("not_found", `There is no user named "${name}".`);
  return user;
}

/** Whether they have followed their invitation. Any later link of theirs is a reset. */
export function hasJoined({ passwordHash, oidcIdentity }: User): boolean {
  return passwordHash !== null || oidcIdentity !== null;
}

export async function createUser(tx: Db, name: string, role: Role): Promise<User> {
  await lockUntilCommit(tx, "users");
  if (await findUser(tx, name)) throw new AppError("conflict", `There is already a user named "${name}".`);
  return tx.user.create({ data: { name, role } });
}
