"use server";

import { redirect } from "next/navigation";
import { anonymousContext } from "@/app/_lib/context";
import { attempt } from "@/app/_lib/define-action";
import { openSession } from "@/app/_lib/open-session";
import type { ActionResult } from "@/components/shared/ui/action";
import { acceptInvitation } from "@/lib/use-cases/accounts/accept-invitation";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";

export async function acceptInvitationAction(input: { password?: unknown }): Promise<ActionResult<unknown>> {
  const outcome = await attempt(async () => {
    const user = await acceptInvitation(anonymousContext(), asUnchecked(input));
    await openSession(user.name, input.password);
    return user;
  });
  if (outcome.ok) redirect(outcome.result.role === "annotator" ? "/annotate" : "/");
  return outcome;
}
