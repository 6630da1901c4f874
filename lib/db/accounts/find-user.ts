import type { User } from "../generated/client";
import type { Db } from "../shared/client";

export type { User };

/** The user with this name, in any case. */
export async function findUser(db: Db, name: string): Promise<User | null> {
  const [match] = await db.$queryRaw<
    { id: string }[]
  >`SELECT id FROM "User" WHERE lower(name) = lower(${name})`;
  return match ? db.user.findUnique({ where: match }) : null;
}
