import type { Role } from "@/lib/core/accounts/roles";
import { AppError } from "@/lib/core/shared/errors";
import { readSetting } from "@/lib/db/system/settings";
import type { Context } from "./context";

/**
 * Who may call a use case.
 * - `reader`: researchers and admins, and visitors while public reading is on. Never an annotator, who must stay blind.
 * - `member`: everyone who is signed in. The use case checks that what they touch is theirs.
 * - `participant`: someone who joined a campaign by its link.
 * - `rater`: members and participants, for the queue.
 * - `system`: the command line and the worker alone.
 */
export type Access =
  "anyone" | "reader" | "member" | "participant" | "rater" | "researcher" | "admin" | "system";

const ROLES_WITH: Record<Exclude<Access, "anyone">, Role[]> = {
  member: ["admin", "researcher", "annotator"],
  participant: [],
  rater: ["admin", "researcher", "annotator"],
  reader: ["admin", "researcher"],
  researcher: ["admin", "researcher"],
  admin: ["admin"],
  system: [],
};

export async function hasAccess({ actor, db }: Context, access: Access): Promise<boolean> {
  if (access === "anyone" || actor.kind === "system") return true;
  if (actor.kind === "user") return ROLES_WITH[access].includes(actor.role);
  if (actor.kind === "participant") return access === "participant" || access === "rater";
  return access === "reader" && readSetting(db, "publicReading");
}

const WHO: Partial<Record<Access, string>> = {
  member: "people with an account",
  participant: "a crowd's participants",
  admin: "admins",
  system: "the command line",
};

export async function authorize(context: Context, access: Access): Promise<void> {
  if (await hasAccess(context, access)) return;
  if (context.actor.kind === "anonymous")
    throw new AppError("unauthenticated", "Sign in, or send an API token.");
  throw new AppError("forbidden", `This is for ${WHO[access] ?? "researchers and admins"} only.`);
}
