import { AppError } from "@/lib/core/shared/errors";
import { identifyToken } from "@/lib/use-cases/accounts/identify";
import type { Context } from "@/lib/use-cases/shared/context";
import { anonymousContext, contextOf } from "./context";
import { publicUrl } from "./public-url";
import { sessionContext } from "./session";

/** Who is calling the API: the owner of the bearer token if there is one, or else of the session cookie. */
export async function requestContext(request: Request): Promise<Context> {
  const token = /^Bearer\s+(.*)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (token !== undefined) return contextOf(await identifyToken(anonymousContext(), { token }));
  if (!["GET", "HEAD"].includes(request.method) && isCrossSite(request.headers)) {
    throw new AppError("forbidden", "This request came from another site. Scripts should send an API token.");
  }
  return sessionContext();
}

/** A browser always says where a request that changes something comes from. Other clients have no cookie to abuse. */
function isCrossSite(headers: Headers): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin";
  const origin = headers.get("origin");
  if (!origin) return false;
  const ourHosts = [publicUrl()?.host, headers.get("x-forwarded-host"), headers.get("host")];
  return !URL.canParse(origin) || !ourHosts.includes(new URL(origin).host);
}
