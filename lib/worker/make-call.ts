import type { ChatRequest } from "@/lib/core/evaluations/jobs/call";
import { type CallEnd, settleCall } from "@/lib/db/evaluations/jobs/settle-call";
import type { Call } from "@/lib/db/generated/client";
import type { Database } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import { findKey } from "@/lib/models/keys";
import { nextStep } from "@/lib/models/next-step";
import { type Quirk, temperatureFor } from "@/lib/models/quirks";
import { type Sent, sendChat } from "@/lib/models/send-chat";
import type { Context } from "@/lib/use-cases/shared/context";
import { persist } from "./repeat";

/** One job: sends one request for a leased call, and records what came of it. */
export async function makeCall(
  { db, secret }: Context,
  call: Call & { endpointId: number },
  signal: AbortSignal,
  backoffMs: number,
): Promise<void> {
  const endpoint = await db.endpoint.findUniqueOrThrow({
    where: { id: call.endpointId },
    include: { quirks: { where: { model: call.model } } },
  });
  const found = findKey(endpoint, secret);
  // The key has changed since this worker last looked. When the lease ends, the call goes to one that has it.
  if (!found.ok || call.request === null) return;

  const request = fromStored.callRequest(call.request);
  const quirks = endpoint.quirks.map((row) => row.quirk as Quirk);
  const sent = await sendChat(
    { baseUrl: endpoint.baseUrl, apiKey: found.key, timeoutMs: endpoint.timeoutSeconds * 1000, quirks },
    request,
    { signal, images: await imagesOf(db, request) },
  );
  const end: CallEnd =
    sent.failure && signal.aborted
      ? { retryInMs: 0 }
      : endOf(sent, call, temperatureFor(request, quirks), backoffMs);
  await persist(() => settleCall(db, call, sent.exchange, end), signal);
}

function endOf({ reply, failure }: Sent, call: Call, temperature: number | null, backoffMs: number): CallEnd {
  if (reply) return { result: { ok: true, reply, temperature } };
  const step = nextStep(failure, call, backoffMs);
  if (step.action === "stop") return { stopWith: `${call.model}: ${failure.message}` };
  if (step.action === "fail") return { result: { ok: false, error: failure.message, temperature } };
  if (failure.kind === "quirk") return { retryInMs: 0, quirk: failure.quirk };
  const setback = failure.kind === "rate_limited" ? "rateLimits" : "failures";
  return { retryInMs: step.delayMs, holdEndpointMs: step.holdEndpointMs, setback };
}

async function imagesOf(db: Database, { messages }: ChatRequest): Promise<Map<string, Uint8Array>> {
  const parts = messages.flatMap(({ content }) => (typeof content === "string" ? [] : content));
  const hashes = parts.flatMap((part) => (part.type === "image" ? [part.hash] : []));
  const rows = hashes.length > 0 ? await db.screenshot.findMany({ where: { hash: { in: hashes } } }) : [];
  return new Map(rows.map(({ hash, bytes }) => [hash, bytes]));
}
