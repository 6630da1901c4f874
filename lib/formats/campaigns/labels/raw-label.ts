import type { Label } from "@/lib/core/agreement/questions";
import { AppError, isAppError } from "@/lib/core/shared/errors";
import { formatCount } from "@/lib/core/shared/format";
import { quote, quoteList } from "@/lib/core/shared/text/quote";

const MOST_NAMED = 12;

/** A label as a file gives it, before its spelling is tidied. */
export interface RawLabel extends Label {
  comment: string;
  /** Where it stands, for messages: "line 12", "task 3". */
  place: string;
  /** Another cell of its row, by the `columnKey` of the column; empty where there is none. */
  detail?: (key: string) => string;
}

export interface LabelFile {
  labels: RawLabel[];
  warnings: string[];
}

/** The question of a file that names none. */
export const ONLY_QUESTION = "label";

/** A long list of a user's names, cut short. */
export function quoteSome(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return quoteList(names);
  return `${names.slice(0, MOST_NAMED).map(quote).join(", ")} and ${formatCount(names.length - MOST_NAMED)} more`;
}

export function refuse(message: string): never {
  throw new AppError("invalid_input", message);
}

/** Puts the file's name before the message of any refusal. */
export async function namingFile<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw isAppError(error) ? new AppError(error.code, `${name}: ${error.message}`) : error;
  }
}
