import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { applyChange } from "@/lib/core/evaluations/workspace/changes";
import type { Apps } from "@/lib/core/scenarios/apps/apps";
import {
  answerRequest,
  plainResponse,
  type RenderWorkspace,
  type WorkspaceResponse,
  type WorkspaceSite,
} from "./answer-request";

/** A reserved name: it resolves nowhere, and means something only to the server below. */
const ORIGIN = "http://workspace.invalid";

export interface ServedWorkspace {
  /** The address of its home screen. */
  url: string;
  /** The proxy that the browser must use for everything. */
  proxy: string;
  apps: () => Apps;
  /** Throws what went wrong in answering a request, so that a fault of ours is never scored as the agent's. */
  throwIfBroken: () => void;
  close: () => void;
}

/**
 * Serves one attempt's workspace from memory, so that a worker needs no web server. It listens on loopback
 * as the browser's proxy, and forwards nothing: the workspace is all that the browser can reach.
 */
export async function serveWorkspace(first: Apps, render: RenderWorkspace): Promise<ServedWorkspace> {
  const home = `${ORIGIN}/w/${randomBytes(24).toString("base64url")}`;
  let apps = first;
  let fault: unknown;

  async function answer(request: IncomingMessage): Promise<WorkspaceResponse> {
    const address = request.url ?? "";
    if (!isInWorkspace(address, home))
      return plainResponse(403, "Only the workspace can be reached from here.");
    const form = request.method === "POST" ? request : null;
    const change: WorkspaceSite["change"] = (made) => {
      apps = applyChange(apps, made);
      return apps;
    };
    return answerRequest({ apps, change, render }, new URL(address), form);
  }

  // With no listener for CONNECT, Node closes the connection, which refuses HTTPS and WebSockets.
  const server = createServer((request, response) => {
    answer(request).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(body),
      (error: unknown) => {
        if (!request.readableAborted) fault ??= error;
        response.writeHead(500).end("The workspace has failed.");
      },
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: home,
    proxy: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    apps: () => apps,
    throwIfBroken() {
      if (fault) throw fault;
    },
    close: () => server.close().closeAllConnections(),
  };
}

export function isInWorkspace(address: string, home: string): boolean {
  return address.split(/[?#]/)[0] === home;
}
