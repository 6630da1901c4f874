import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { audit } from "../shared/audit";
import { userOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { label } from "../shared/fields";
import { newToken } from "./secrets";
import { requireUser } from "./users";

/** A token acts as its user. People make their own; only the command line makes one for someone else. */
export const addToken = defineUseCase({
  access: "member",
  input: z.object({ name: label.optional(), label: label.default("API token") }),
  run: (context, input): Promise<{ token: string }> =>
    context.db.$transaction(async (tx) => {
      const user = await requireUser(
        tx,
        (context.actor.kind === "system" && input.name) || userOf(context).name,
      );
      if (user.disabledAt) throw new AppError("conflict", `${user.name} is disabled. Enable them first.`);
      const { token, tokenHash } = newToken("lb_");
      await tx.apiToken.create({ data: { userId: user.id, label: input.label, tokenHash } });
      await audit(context, tx, "token.created", `"${input.label}" of ${user.name}`);
      return { token };
    }),
});
