"use server";

import { redirect } from "next/navigation";
import { signIn, signOut } from "@/app/_lib/auth";
import { attempt } from "@/app/_lib/define-action";
import { holdInvitation, OIDC_PROVIDER } from "@/app/_lib/oidc";
import { localPath, openSession } from "@/app/_lib/open-session";
import { href } from "@/components/shared/links";
import type { ActionResult } from "@/components/shared/ui/action";

interface SignInFields {
  name?: unknown;
  password?: unknown;
  next?: unknown;
  invitation?: unknown;
}

export async function signInAction({ name, password, next }: SignInFields): Promise<ActionResult<void>> {
  const outcome = await attempt(() => openSession(name, password));
  // The sign-in page sends whoever is signed in onward, which depends on their role.
  if (outcome.ok) redirect(href("/sign-in", { next: localPath(next) }));
  return outcome;
}

export async function signInWithOidcAction({ next, invitation }: SignInFields): Promise<never> {
  await holdInvitation(typeof invitation === "string" ? invitation : "");
  return signIn(OIDC_PROVIDER, { redirectTo: href("/sign-in", { next: localPath(next) }) });
}

export async function signOutAction(): Promise<void> {
  await signOut({ redirect: false });
  redirect("/sign-in");
}
