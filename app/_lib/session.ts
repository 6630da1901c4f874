import { cache } from "react";
import { identifySession } from "@/lib/use-cases/accounts/identify";
import type { Context } from "@/lib/use-cases/shared/context";
import { readSession } from "./auth";
import { anonymousContext, contextOf } from "./context";

/** The context of whoever holds the session cookie. Their role and standing are read anew for each request. */
export const sessionContext = cache(async (): Promise<Context> => {
  const session = await readSession();
  return session ? contextOf(await identifySession(anonymousContext(), session)) : anonymousContext();
});
