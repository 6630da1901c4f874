import type { Role } from "@/lib/core/accounts/roles";
import { AppError } from "@/lib/core/shared/errors";
import type { Database } from "@/lib/db/shared/client";

export interface UserActor {
  kind: "user";
  id: string;
  name: string;
  role: Role;
}

/** `system` is the command line or the worker: whoever can open the database may do anything. */
export type Actor = UserActor | { kind: "anonymous" } | { kind: "system" };

/** Everything that a use case takes from the world around it. */
export interface Context {
  db: Database;
  databaseUrl: string;
  /** Protects sessions and stored keys. It is never in the database. */
  secret: string;
  actor: Actor;
  now(): Date;
}

/** The acting user's id, for "who made this". Null for the command line. */
export function authorIdOf({ actor }: Context): string | null {
  return actor.kind === "user" ? actor.id : null;
}

/** For what only a person can do, such as giving a label. */
export function userOf({ actor }: Context): UserActor {
  if (actor.kind !== "user") throw new AppError("unauthenticated", "Sign in to do this.");
  return actor;
}
