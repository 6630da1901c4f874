import { AppError } from "@/lib/core/shared/errors";

type Scalar = string | number | boolean | null;
export type Literal = Scalar | Scalar[];

export interface Call {
  name: string;
  positional: Literal[];
  named: [string, Literal][];
}

const NAME = /[A-Za-z_]\w*/y;
const KEYWORD = /[A-Za-z_]\w*\s*=/y;
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/iy;
const QUOTE = /'''|"""|'|"/y;
const BLANK = /\s+|#[^\n]*/y;
const CONSTANTS = new Map<string, Scalar>([
  ["true", true],
  ["false", false],
  ["none", null],
]);
const ESCAPES: Record<string, string> = {
  b: "\b",
  f: "\f",
  n: "\n",
  t: "\t",
  r: "\r",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "\n": "",
};

/** Reads one Python-style call whose arguments are literals. Nothing is evaluated. */
export function readCall(source: string): Call {
  const scanner = new Scanner(source);
  const name = scanner.take(NAME) ?? scanner.fail("the name of an action");
  const call: Call = { name, positional: [], named: [] };
  if (!scanner.take(/\(/y)) scanner.fail('"("');
  scanner.eachUntil(/\)/y, '")"', () => {
    const keyword = scanner.take(KEYWORD)?.slice(0, -1).trim();
    if (keyword) call.named.push([keyword, readLiteral(scanner)]);
    else call.positional.push(readLiteral(scanner));
  });
  scanner.take(/;/y);
  if (scanner.take(/$/y) === null) scanner.fail("nothing more, since a step takes one action");
  return call;
}

function readLiteral(scanner: Scanner): Literal {
  if (!scanner.take(/\[/y)) return readScalar(scanner);
  const entries: Scalar[] = [];
  scanner.eachUntil(/\]/y, '"]"', () => entries.push(readScalar(scanner)));
  return entries;
}

function readScalar(scanner: Scanner): Scalar {
  const quote = scanner.take(QUOTE);
  if (quote) return unescaped(scanner.takeQuoted(quote));
  const number = scanner.take(NUMBER);
  if (number) return Number(number);
  const constant = CONSTANTS.get(scanner.take(/(?:true|false|none)\b/iy)?.toLowerCase() ?? "");
  return constant === undefined ? scanner.fail("a string in quotes, a number or a list") : constant;
}

/** As in Python, a backslash before anything else stays. */
function unescaped(text: string): string {
  return text.replace(
    /\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/gs,
    (whole, code: string) =>
      code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
}

class Scanner {
  #at = 0;

  constructor(private readonly source: string) {}

  /** Passes over blanks and comments, then takes a match of the sticky pattern if one is next. */
  take(pattern: RegExp): string | null {
    while (this.#match(BLANK) !== null);
    return this.#match(pattern);
  }

  /** The text up to the closing quote, with its escapes as they stand. */
  takeQuoted(quote: string): string {
    const start = this.#at;
    while (!this.source.startsWith(quote, this.#at)) {
      if (this.#at >= this.source.length) this.fail(`a closing ${quote}`);
      this.#at += this.source[this.#at] === "\\" ? 2 : 1;
    }
    this.#at += quote.length;
    return this.source.slice(start, this.#at - quote.length);
  }

  /** Reads entries with commas between them, up to and with the closing bracket. */
  eachUntil(closing: RegExp, closingName: string, readEntry: () => void): void {
    while (!this.take(closing)) {
      readEntry();
      if (this.take(closing)) return;
      if (!this.take(/,/y)) this.fail(`"," or ${closingName} (a quote inside a string needs a backslash)`);
    }
  }

  fail(expected: string): never {
    const found = this.source.slice(this.#at, this.#at + 20);
    const where = found === "" ? "at the end" : `at ${JSON.stringify(found)}`;
    throw new AppError("invalid_input", `The action cannot be read: ${where}, expected ${expected}.`);
  }

  #match(pattern: RegExp): string | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.source)?.[0] ?? null;
    this.#at += match?.length ?? 0;
    return match;
  }
}
