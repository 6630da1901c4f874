import type { Db } from "@/lib/db/shared/client";
import { storable } from "@/lib/db/shared/text";
import type { Context } from "./context";

/**
 * Records an administrative act, in the transaction that does it. Never pass a token, key or password.
 *
 * @example await audit(context, tx, "user.disabled", user.name)
 */
export async function audit(
  context: Context,
  tx: Db,
  action: `${string}.${string}`,
  subject: string,
): Promise<void> {
  const actor = context.actor.kind === "user" ? context.actor.name : null;
  await tx.auditEvent.create({ data: { at: context.now(), actor, action, subject: storable(subject) } });
}
