import { z } from "zod";
import { findKey } from "@/lib/models/keys";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { noInput } from "@/lib/use-cases/shared/fields";

export const endpointSchema = z.object({
  id: z.int(),
  name: z.string(),
  base_url: z.string(),
  key_source: z.enum(["none", "stored", "environment"]),
  key_variable: z.string().nullable(),
  key_problem: z.string().nullable().describe("Why this server cannot use the key."),
  concurrency: z.int(),
  requests_per_minute: z.int().nullable(),
  timeout_seconds: z.int(),
  quirks: z.array(z.object({ model: z.string(), quirk: z.string() })),
});
export type EndpointView = z.output<typeof endpointSchema>;

export const listEndpoints = defineUseCase({
  access: "researcher",
  input: noInput,
  async run({ db, secret }): Promise<EndpointView[]> {
    const endpoints = await db.endpoint.findMany({
      include: { quirks: { select: { model: true, quirk: true } } },
      orderBy: { name: "asc" },
    });
    return endpoints.map((endpoint) => {
      const found = findKey(endpoint, secret);
      return {
        id: endpoint.id,
        name: endpoint.name,
        base_url: endpoint.baseUrl,
        key_source: endpoint.keyCipher ? "stored" : endpoint.keyVariable ? "environment" : "none",
        key_variable: endpoint.keyVariable,
        key_problem: found.ok ? null : found.problem,
        concurrency: endpoint.concurrency,
        requests_per_minute: endpoint.requestsPerMinute,
        timeout_seconds: endpoint.timeoutSeconds,
        quirks: endpoint.quirks,
      };
    });
  },
});
