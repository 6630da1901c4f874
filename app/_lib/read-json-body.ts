import { AppError, messageOf } from "@/lib/core/shared/errors";
import { isJsonObject, type JsonObject } from "@/lib/core/shared/json";

const MAX_MEGABYTES = 8;

/** The JSON object in a request's body, or an empty one where there is no body. */
export async function readJsonBody(request: Request): Promise<JsonObject> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20)
      throw new AppError("too_large", `A JSON body may hold ${MAX_MEGABYTES} MB at most.`);
    chunks.push(chunk);
  }
  if (size === 0) return {};

  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch (error) {
    throw new AppError("invalid_input", `The body is not JSON: ${messageOf(error)}`);
  }
  if (!isJsonObject(body)) throw new AppError("invalid_input", "The body must be a JSON object.");
  return body;
}
