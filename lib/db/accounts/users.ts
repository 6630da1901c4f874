import type { Role } from "@/lib/core/accounts/roles";
import type { User } from "../generated/client";
import { type Db, prepared, type Sql, type SqlDb, sql } from "../shared/client";

export type { User };

/** The user with this name, in any case. */
export async function findUser(db: Db, name: string): Promise<User | null> {
  const [match] = await db.$queryRaw<
    { id: string }[]
  >`SELECT id FROM "User" WHERE lower(name) = lower(${name})`;
  return match ? db.user.findUnique({ where: match }) : null;
}

interface Caller {
  id: string;
  name: string;
  role: Role;
}

/** Every request asks this, so it is a prepared query. A disabled user is never found. */
async function findCaller(db: SqlDb, condition: Sql): Promise<Caller | undefined> {
  const [caller] = await db.$queryRaw<Caller[]>`${prepared}
    SELECT id, name, role FROM "User" WHERE "disabledAt" IS NULL AND ${condition}`;
  return caller;
}

export function findSessionOwner(
  db: SqlDb,
  { id, userId, epoch }: { id?: string; userId: string; epoch: number },
): Promise<Caller | undefined> {
  return findCaller(
    db,
    sql`id = ${userId} AND "sessionEpoch" = ${epoch}
      AND NOT EXISTS (SELECT FROM "EndedSession" ended WHERE ended.id = ${id ?? ""})`,
  );
}

export function findTokenOwner(db: SqlDb, tokenHash: string): Promise<Caller | undefined> {
  return findCaller(
    db,
    sql`id = (SELECT "userId" FROM "ApiToken" WHERE "tokenHash" = ${tokenHash} AND "revokedAt" IS NULL)`,
  );
}
