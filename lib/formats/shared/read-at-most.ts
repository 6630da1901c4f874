import { getStreamAsBuffer, MaxBufferError } from "get-stream";
import { AppError } from "@/lib/core/shared/errors";
import { formatLimit } from "./limits";

type Body = AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>;

/** A stream's bytes in one piece. It stops as soon as they are too many, with "`what` can have up to 8 MB." */
export function readAtMost(body: Body | null, maxBytes: number, what: string): Promise<Buffer> {
  return getStreamAsBuffer(body ?? new Blob().stream(), { maxBuffer: maxBytes }).catch((error: unknown) => {
    if (!(error instanceof MaxBufferError)) throw error;
    throw new AppError("too_large", `${what} can have up to ${formatLimit(maxBytes)}.`);
  });
}
