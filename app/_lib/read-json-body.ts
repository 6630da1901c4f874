import { AppError, messageOf } from "@/lib/core/shared/errors";
import { isJsonObject, type JsonObject } from "@/lib/core/shared/json";
import { readAtMost } from "@/lib/formats/shared/read-at-most";

const MAX_BYTES = 8 * 1024 * 1024;

/** The JSON object in a request's body, or an empty one where there is no body. */
export async function readJsonBody(request: Request): Promise<JsonObject> {
  const bytes = await readAtMost(request.body, MAX_BYTES, "A JSON body");
  if (bytes.length === 0) return {};

  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new AppError("invalid_input", `The body is not JSON: ${messageOf(error)}`);
  }
  if (!isJsonObject(body)) throw new AppError("invalid_input", "The body must be a JSON object.");
  return body;
}
