import type { z } from "zod";
import { AppError, type FieldProblem } from "./errors";
import { formatCount, plural } from "./format";

// What is wrong with a field of some input, in plain words. A script reads the field's own name in an error's
// message. A page and a command give it the name that their user knows.

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "an object",
  record: "an object",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

const FORMAT_NAMES: Record<string, string> = { url: "a web address", datetime: "a date and time" };

/** What the pages call those fields whose name does not say it. */
const PAGE_NAMES = new Map([
  ["q", "Search"],
  ["mode", "Failure mode"],
  ["subset", "Outcome"],
  ["cursor", "Page"],
  ["rng_seed", "Random seed"],
  ["task_prompt", "Request"],
  ["initial_states", "Apps"],
  ["must_share", "Required items"],
  ["must_not_share", "Secrets"],
  ["base_url", "Base URL"],
  ["api_key", "API key"],
]);

/** Our wording for each of zod's issues. It reads on from the field's name. */
export function wordingOf(issue: z.core.$ZodRawIssue): string {
  const oneOf = (values: readonly unknown[]): string => `must be one of ${values.join(", ")}`;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return oneOf(issue.values);
    case "too_big":
      return bound(issue.origin, issue.inclusive ? "at most" : "less than", Number(issue.maximum));
    case "too_small":
      return bound(issue.origin, issue.inclusive ? "at least" : "more than", Number(issue.minimum));
    case "not_multiple_of":
      return `must be a multiple of ${issue.divisor}`;
    case "invalid_format":
      return `must be ${FORMAT_NAMES[issue.format] ?? "written in another form"}`;
    case "unrecognized_keys":
      return `does not take ${issue.keys.join(", ")}`;
    default:
      return "options" in issue && Array.isArray(issue.options) ? oneOf(issue.options) : "is not valid";
  }
}

function bound(origin: string, relation: string, limit: number): string {
  const isSized = origin === "string" || origin === "array";
  if (!isSized) return `must be ${relation} ${Number.isInteger(limit) ? formatCount(limit) : limit}`;
  if (relation === "at least" && limit === 1) return "must not be empty";
  const size = origin === "string" ? plural(limit, "character") : plural(limit, "entry", "entries");
  return `must have ${relation} ${size}`;
}

export function invalidFields(problems: FieldProblem[]): AppError {
  return new AppError(
    "invalid_input",
    listProblems(problems, (field) => field),
    { problems },
  );
}

/** @example throw invalidField("size", "is more than the pool holds") */
export function invalidField(field: string, problem: string): AppError {
  return invalidFields([{ field, problem }]);
}

export function listProblems(problems: FieldProblem[], nameOf: (field: string) => string): string {
  return problems.map(({ field, problem }) => (field ? `${nameOf(field)}: ${problem}` : problem)).join("; ");
}

/**
 * An error's message as a page shows it. `labelOf` gives a field's label, where a form has one.
 *
 * @example "Missed secrets, entry 1: must have at most 1,000 characters."
 */
export function pageMessage(
  { message, problems = [] }: { message: string; problems?: FieldProblem[] },
  labelOf: (name: string) => string | undefined = () => undefined,
): string {
  if (problems.length === 0) return message;
  const text = listProblems(problems, (field) => {
    const [name = "", ...rest] = field.split(".");
    const words = (part: string): string => part.replaceAll("_", " ");
    const label =
      labelOf(name) ?? PAGE_NAMES.get(name) ?? name.charAt(0).toUpperCase() + words(name.slice(1));
    return [
      label,
      ...rest.map((part) => (/^\d+$/.test(part) ? `entry ${Number(part) + 1}` : words(part))),
    ].join(", ");
  });
  return text.replace(/\.?$/, ".");
}
