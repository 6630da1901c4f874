import { z } from "zod";
import type { ChatRequest } from "@/lib/core/evaluations/jobs/call";
import { AppError } from "@/lib/core/shared/errors";
import { findKey } from "@/lib/models/keys";
import type { Quirk } from "@/lib/models/quirks";
import { sendChat } from "@/lib/models/send-chat";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer, label } from "@/lib/use-cases/shared/fields";
import { endpointById } from "./save-endpoint";

export const endpointTestSchema = z.object({
  reply: z.string(),
  duration_ms: z.int(),
  quirks: z.array(z.string()),
});
export type EndpointTest = z.output<typeof endpointTestSchema>;

const MAX_WAIT_SECONDS = 60;

/** Sends a short request of the kind that an evaluation sends, straight from this process. */
export const testEndpoint = defineUseCase({
  access: "admin",
  input: z.object({ id: integer, model: label }),
  async run(context, { id, model }): Promise<EndpointTest> {
    const endpoint = await endpointById(context, id);
    const found = findKey(endpoint, context.secret);
    if (!found.ok) throw new AppError("conflict", found.problem);
    const request: ChatRequest = {
      model,
      temperature: 0,
      maxTokens: 500,
      json: true,
      system: "You are testing a connection.",
      messages: [{ role: "user", content: 'Answer with this JSON object: {"ok": true}' }],
    };
    const quirks: Quirk[] = [];
    const timeoutMs = Math.min(endpoint.timeoutSeconds, MAX_WAIT_SECONDS) * 1000;
    // This ends, because a quirk is reported only while it is not yet known.
    for (;;) {
      const connection = { baseUrl: endpoint.baseUrl, apiKey: found.key, timeoutMs, quirks };
      const { reply, failure, exchange } = await sendChat(connection, request);
      if (reply) return { reply: reply.text.slice(0, 200), duration_ms: exchange.durationMs, quirks };
      if (failure.kind !== "quirk") throw new AppError("unavailable", failure.message);
      quirks.push(failure.quirk);
    }
  },
});
