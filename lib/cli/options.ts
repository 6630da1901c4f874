import { InvalidArgumentError, Option } from "commander";

export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON alone");
}

/** A parser for a flag's value. Anything else is wrong usage, and exits with 2. */
export function wholeNumber(min = 0, max = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A parser for a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
