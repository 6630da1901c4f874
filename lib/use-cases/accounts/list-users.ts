import type { Role } from "@/lib/core/accounts/roles";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

export interface UserSummary {
  name: string;
  role: Role;
  /** `invited` until they have followed their link. */
  status: "active" | "invited" | "disabled";
  /** When their open invitation or reset link expires, if they have one. */
  link_expires_at: string | null;
}

export const listUsers = defineUseCase({
  access: "admin",
  input: noInput,
  async run({ db, now }): Promise<UserSummary[]> {
    const users = await db.user.findMany({
      include: { invitations: { where: { endedAt: null, expiresAt: { gt: now() } } } },
      orderBy: [{ role: "asc" }, { name: "asc" }],
    });
    return users.map(({ name, role, disabledAt, passwordHash, oidcIdentity, invitations }) => ({
      name,
      role,
      status: disabledAt ? "disabled" : passwordHash || oidcIdentity ? "active" : "invited",
      link_expires_at: invitations[0]?.expiresAt.toISOString() ?? null,
    }));
  },
});
