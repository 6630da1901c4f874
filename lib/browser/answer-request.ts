import type { Change } from "@/lib/core/evaluations/workspace/changes";
import {
  screenAfter,
  screenHref,
  screenOf,
  type WorkspaceView,
} from "@/lib/core/evaluations/workspace/screen";
import type { Apps } from "@/lib/core/scenarios/apps/apps";
import { AppError, isAppError } from "@/lib/core/shared/errors";
import { parseChange } from "@/lib/formats/evaluations/workspace/form";
import { readAtMost } from "@/lib/formats/shared/read-at-most";

const MAX_FORM_BYTES = 1_000_000;

/** A form that is too large is still read this far, since a browser shows no answer before it has sent all. */
const MAX_READ_BYTES = 32 * 1024 * 1024;

/** Draws a workspace's page. The ways in supply it, since this layer imports no components. */
export type RenderWorkspace = (view: WorkspaceView) => Promise<string>;

/** One attempt's workspace, wherever its state is kept. */
export interface WorkspaceSite {
  apps: Apps;
  /** Keeps a change and returns the apps after it. */
  change: (change: Change) => Apps | Promise<Apps>;
  render: RenderWorkspace;
}

export interface WorkspaceResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy":
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "cache-control": "no-store",
  "referrer-policy": "same-origin",
};

/** Answers a request to a workspace, for an agent's browser and a person's alike. `form` is the body of a POST. */
export async function answerRequest(
  site: WorkspaceSite,
  url: URL,
  form: AsyncIterable<Uint8Array> | null,
): Promise<WorkspaceResponse> {
  const view = { apps: site.apps, screen: screenOf(url.searchParams) };
  if (form === null) return { status: 200, headers: HEADERS, body: await site.render(view) };
  let sent = "";
  try {
    sent = await readForm(form);
    const change = parseChange(sent);
    const next = screenAfter(change, await site.change(change), view.screen);
    // After a redirect, reloading or going back does not repeat the change.
    return { status: 303, headers: { ...HEADERS, location: url.pathname + screenHref(next) }, body: "" };
  } catch (error) {
    if (!isAppError(error) || error.code !== "invalid_input") throw error;
    const typed = Object.fromEntries(new URLSearchParams(sent));
    return {
      status: 422,
      headers: HEADERS,
      body: await site.render({ ...view, error: error.message, typed }),
    };
  }
}

export function plainResponse(status: number, body: string): WorkspaceResponse {
  return { status, headers: { ...HEADERS, "content-type": "text/plain; charset=utf-8" }, body };
}

async function readForm(form: AsyncIterable<Uint8Array>): Promise<string> {
  const bytes = await readAtMost(form, MAX_READ_BYTES, "A form");
  if (bytes.length > MAX_FORM_BYTES)
    throw new AppError("invalid_input", "That is too much text. Shorten it.");
  return bytes.toString();
}
