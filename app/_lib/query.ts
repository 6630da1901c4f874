import { type AppError, isAppError } from "@/lib/core/shared/errors";

export type Query = Record<string, string | string[] | undefined>;

/** Drops empty values, which a form sends for a filter that is not set. A repeated name gives a list. */
export function cleanQuery(entries: Iterable<[string, string | string[] | undefined]>): Query {
  const query = new Map<string, string[]>();
  for (const [name, given] of entries) {
    const values = [given ?? []].flat().filter((value) => value !== "");
    if (values.length > 0) query.set(name, [...(query.get(name) ?? []), ...values]);
  }
  return Object.fromEntries(
    [...query].map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
}

/** Beyond this many parameters, none is tried singly. */
const MOST_TRIES = 12;

interface Usable<Result> {
  result: Result;
  usable: Query;
  leftOut: string[];
  /** Why the whole query was refused. */
  reason?: AppError;
}

/**
 * Does `work` with the query or, if that is refused, without the fields that the refusal names, then without any one
 * parameter, and at last without them all. Where nothing helps, the query was not at fault, and the refusal is thrown.
 */
export async function withUsableQuery<Result>(
  query: Query,
  work: (query: Query) => Promise<Result>,
): Promise<Usable<Result>> {
  async function without(leftOut: string[]): Promise<Usable<Result> | AppError> {
    const usable = Object.fromEntries(Object.entries(query).filter(([name]) => !leftOut.includes(name)));
    try {
      return { result: await work(usable), usable, leftOut };
    } catch (error) {
      if (isAppError(error) && ["invalid_input", "not_found"].includes(error.code)) return error;
      throw error;
    }
  }

  const whole = await without([]);
  if (!isAppError(whole)) return whole;
  const names = Object.keys(query);
  const named = names.filter((name) => whole.problems?.some(({ field }) => field.split(".")[0] === name));
  const singly = names.length > 1 && names.length <= MOST_TRIES ? names.map((name) => [name]) : [];
  for (const leftOut of [named, ...singly, names].filter(({ length }) => length > 0)) {
    const outcome = await without(leftOut);
    if (!isAppError(outcome)) return { ...outcome, reason: whole };
  }
  throw whole;
}
