"use server";

import { redirect } from "next/navigation";
import { attempt, defineAction } from "@/app/_lib/define-action";
import { openSession } from "@/app/_lib/open-session";
import { sessionContext } from "@/app/_lib/session";
import type { ActionResult } from "@/components/shared/ui/action";
import { changePassword } from "@/lib/use-cases/accounts/change-password";
import { addToken, revokeToken } from "@/lib/use-cases/accounts/tokens";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";

export const addTokenAction = defineAction(addToken);
export const revokeTokenAction = defineAction(revokeToken);

/** A new password ends every session, so this one is opened again. */
export async function changePasswordAction(input: { password?: unknown }): Promise<ActionResult<void>> {
  const outcome = await attempt(async () => {
    const { name } = await changePassword(await sessionContext(), asUnchecked(input));
    await openSession(name, input.password);
  });
  if (outcome.ok) redirect("/account?password=changed");
  return outcome;
}
