import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { z } from "zod";
import type { Action, ActionResult } from "@/components/shared/ui/action";
import { isAppError } from "@/lib/core/shared/errors";
import { pageMessage } from "@/lib/core/shared/problems";
import { asUnchecked, type UseCase } from "@/lib/use-cases/shared/define-use-case";
import { sessionContext } from "./session";

interface Options<Result> {
  /** Where to go once it has succeeded. Otherwise the current page is refreshed. */
  redirectTo?(result: Result): string;
  /** Set to false for an action that only reads. */
  refresh?: boolean;
}

/**
 * A server action that calls one use case, to be exported from a "use server" file and handed to a component.
 *
 * @example export const addUserAction = defineAction(addUser);
 */
export function defineAction<Schema extends z.ZodType, Result>(
  useCase: UseCase<Schema, Result>,
  options: Options<Result> = {},
): Action<Result> {
  return async (input) => {
    const outcome = await attempt(async () => useCase(await sessionContext(), asUnchecked(input)));
    // Also before a redirect, or Back would show the pages as they were before the change.
    if (outcome.ok && options.refresh !== false) refresh();
    if (outcome.ok && options.redirectTo) redirect(options.redirectTo(outcome.result));
    return outcome;
  };
}

/** Returns a coded error as a value, since Next hides the message of one that is thrown. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<ActionResult<Result>> {
  try {
    return { ok: true, result: await work() };
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { ok: false, error: { code: error.code, message: pageMessage(error), problems: error.problems } };
  }
}
