import { messageOf } from "@/lib/core/shared/errors";

const CONNECTION_LOST =
  /ECONNREFUSED|ECONNRESET|EPIPE|ENOTFOUND|ETIMEDOUT|P1001|P1017|57P0[123]|reach database server|connection (terminated|error)|terminating connection|closed the connection|timeout exceeded when trying to connect|database system is/i;

function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** The database is down or restarting, so the same request may succeed later. */
export function isConnectionError(error: unknown): boolean {
  return CONNECTION_LOST.test(`${codeOf(error)} ${messageOf(error)}`);
}

/** A transaction ran out of time, as one can while it waits for a very large import. */
export function isTimedOut(error: unknown): boolean {
  return codeOf(error) === "P2028";
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "P2002" || /\b23505\b/.test(messageOf(error));
}

/** A value that no column can hold: a NUL in text, or a number beyond the integers' range. */
export function isUnstorableValue(error: unknown): boolean {
  return codeOf(error) === "P2020" || /\b(22021|22003)\b|invalid byte sequence/.test(messageOf(error));
}
