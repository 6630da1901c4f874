import { type NextRequest, NextResponse } from "next/server";
import { PATH_HEADER, publicUrl } from "@/app/_lib/public-url";

/** Gives every page a content security policy with a fresh nonce. Authorization is the use cases' job, not this file's. */
export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
    // Charts and bars place their marks with style attributes.
    "style-src 'self' 'unsafe-inline'",
    // A chart becomes a PNG by way of an image.
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join("; ");

  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  // The router adds a parameter of its own to a request, which is no part of the page's address.
  const address = new URL(request.url);
  address.searchParams.delete("_rsc");
  headers.set(PATH_HEADER, address.pathname + address.search);
  // Next accepts a server action only from this host, which a reverse proxy may have rewritten.
  const url = publicUrl();
  if (url && headers.get("origin") === url.origin) headers.set("x-forwarded-host", url.host);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set("Content-Security-Policy", policy);
  return response;
}

// The API is left out, because Next buffers the body of every request that passes through here.
// So are the workspaces under /w, which have a stricter policy of their own.
export const config = { matcher: "/((?!api/|w/|_next/static|icon.svg).*)" };
