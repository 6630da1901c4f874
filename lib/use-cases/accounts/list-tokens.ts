import { z } from "zod";
import { authorize } from "../shared/access";
import { userOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { flag } from "../shared/fields";

export interface TokenSummary {
  id: string;
  user: string;
  label: string;
  created_at: string;
}

/** The caller's tokens that still work or, for an admin who asks, everyone's. */
export const listTokens = defineUseCase({
  access: "member",
  input: z.object({ everyone: flag.default(false) }),
  async run(context, { everyone }): Promise<TokenSummary[]> {
    if (everyone) await authorize(context, "admin");
    const tokens = await context.db.apiToken.findMany({
      where: { revokedAt: null, userId: everyone ? undefined : userOf(context).id },
      include: { user: true },
      orderBy: { createdAt: "desc" },
    });
    return tokens.map(({ id, user, label, createdAt }) => ({
      id,
      user: user.name,
      label,
      created_at: createdAt.toISOString(),
    }));
  },
});
