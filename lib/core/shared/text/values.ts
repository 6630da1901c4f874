import { WORD_CHARACTER } from "./words";

/** A time, an amount or a number, read from folded text. */
export interface Value {
  kind: "time" | "number";
  /** Everything that it can mean: "2:30" is 02:30 or 14:30, and "1.500" is 1.5 or 1500. */
  meanings: string[];
  /** A currency sign or `%`, where the text gives one. */
  unit?: string;
  end: number;
}

const END = `(?!${WORD_CHARACTER})`;
const sticky = (source: string): RegExp => new RegExp(source, "vy");

const MERIDIEM = String.raw` ?([ap])(?:\. ?m|m)${END}`;
const TWELVE_HOUR = sticky(String.raw`(1[0-2]|0?[1-9])(?:[:.]([0-5]\d)(?::[0-5]\d)?)?${MERIDIEM}`);
const CLOCK = sticky(String.raw`(2[0-3]|[01]?\d)(?:[:h]([0-5]\d)(?::[0-5]\d)?(?!\d)| o'?clock${END})`);
const NAMED_TIME = sticky(`(?:12(?::00)? ?)?(noon|midday|midnight)${END}`);
const RANGE_START = sticky(String.raw`(1[0-2]|0?[1-9])(?::([0-5]\d))?(?=( ?- ?| to | until ))`);

/** The time or number that starts at `start`, if one does. */
export function readValue(text: string, start: number): Value | null {
  if (!matchAt(VALUE_START, text, start)) return null;
  return readRangeStart(text, start) ?? readTime(text, start) ?? readNumber(text, start);
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

const HALF_DAY = 12 * 60;
const clockMinutes = (match: RegExpExecArray): number => Number(match[1]) * 60 + Number(match[2] ?? 0);
const dayMinutes = (match: RegExpExecArray): number =>
  (clockMinutes(match) % HALF_DAY) + (match[3] === "p" ? HALF_DAY : 0);
const timeMeaning = (minutes: number): string => `@${minutes % (2 * HALF_DAY)}`;

function timeOf(match: RegExpExecArray, ...minutes: number[]): Value {
  return { kind: "time", meanings: minutes.map(timeMeaning), end: match.index + match[0].length };
}

function readTime(text: string, start: number): Value | null {
  const twelve = matchAt(TWELVE_HOUR, text, start);
  if (twelve) return timeOf(twelve, dayMinutes(twelve));
  const named = matchAt(NAMED_TIME, text, start);
  if (named) return timeOf(named, named[1] === "midnight" ? 0 : HALF_DAY);
  const clock = matchAt(CLOCK, text, start);
  if (!clock) return null;
  const minutes = clockMinutes(clock);
  const isTwentyFourHour = text[start] === "0" || minutes >= HALF_DAY;
  return isTwentyFourHour ? timeOf(clock, minutes) : timeOf(clock, minutes, minutes + HALF_DAY);
}

/** In "2-3pm" and "11:30 to 1 pm" the first time takes its half of the day from the second. */
function readRangeStart(text: string, start: number): Value | null {
  const first = matchAt(RANGE_START, text, start);
  const second = first && matchAt(TWELVE_HOUR, text, start + first[0].length + (first[3]?.length ?? 0));
  if (!first || !second) return null;
  const morning = clockMinutes(first) % HALF_DAY;
  const until = dayMinutes(second);
  const time = timeOf(first, morning <= until && morning + HALF_DAY > until ? morning : morning + HALF_DAY);
  // In "May 5 - 3pm" it is no time at all.
  return first[2] ? time : { ...time, meanings: [...time.meanings, String(Number(first[1]))] };
}

const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = { hundred: 2, k: 3, thousand: 3, m: 6, million: 6, bn: 9, billion: 9 };
const UNITS: Record<string, string> = { usd: "$", dollar: "$", eur: "€", euro: "€", gbp: "£", percent: "%" };

/** The ways to group thousands. The repeats are bounded, or a long list of numbers would take quadratic time. */
const GROUPINGS = [
  String.raw`(?:,\d\d){0,6}(?:,\d{3}){1,6}(?:\.\d+)?`, // 1,250.50 and 12,50,000
  String.raw`(?:'\d{3}){1,6}(?:\.\d+)?`, // 1'250.50
  String.raw`(?:\.\d{3}){1,6},\d+|(?:\.\d{3}){2,6}`, // 1.250,50 and 1.250.000
  String.raw` 0\d\d(?: \d{3}){0,5}`, // 52 000, which cannot be two numbers
];
const GROUPED = String.raw`[1-9]\d{0,2}(?:${GROUPINGS.join("|")})(?![.,]?\d)`;
const DIGITS = sticky(String.raw`(\p{Sc} ?)?(?:(${GROUPED})|(\d+,\d\d?(?= ?\p{Sc})|\d+(?:\.\d+)*))`);
const SPELLED = sticky(
  String.raw`(?:(${TENS.join("|")})(?:[\- ](${ONES.slice(1, 10).join("|")})${END})?|(${ONES.join("|")}))${END}`,
);
/** Rules most words out with one cheap test. */
const VALUE_START = new RegExp(`[^a-z]|noon|mid|${[...ONES, ...TENS].join("|")}`, "y");
const SCALE = sticky(`(?:(k|m|bn)| ?(hundred|thousand|million|billion))${END}`);
const UNIT = sticky(String.raw` ?(?:(\p{Sc}(?! ?\d)|%)|(${Object.keys(UNITS).join("|")})s?${END})`);
const ORDINAL = sticky(`(?:st|nd|rd|th)${END}`);
const GLUED_MEASURE = sticky(`(?:min(?:ute)?s?|h(?:ou)?rs?|h|days?|k?m|mi|[km]?g|ml|oz|lbs?|[mgt]b|x)${END}`);
const AT_END = sticky(END);

function readNumber(text: string, start: number): Value | null {
  const digits = matchAt(DIGITS, text, start);
  const match = digits ?? matchAt(SPELLED, text, start);
  if (!match) return null;
  let end = start + match[0].length;
  let unit = digits?.[1]?.trim();
  let meanings = digits ? meaningsOfDigits(digits) : [String(spelledValue(match))];

  const scale = matchAt(SCALE, text, end);
  // "5m" is five million only as money.
  if (scale && (scale[1] !== "m" || unit)) {
    const exponent = SCALES[scale[1] ?? scale[2] ?? ""];
    meanings = meanings.map((meaning) => String(Number(`${meaning}e${exponent}`) || meaning));
    end += scale[0].length;
  }
  const suffix = matchAt(UNIT, text, end) ?? matchAt(ORDINAL, text, end);
  if (suffix) {
    unit ??= suffix[1] ?? UNITS[suffix[2] ?? ""];
    end += suffix[0].length;
  }
  // Digits that run on into letters are a code, such as "9f3kq27".
  if (!matchAt(AT_END, text, end) && !matchAt(GLUED_MEASURE, text, end)) return null;

  const hour = Number(meanings[0]);
  if (
    !unit &&
    Number.isInteger(hour) &&
    hour >= 1 &&
    hour <= 12 &&
    /\bat $/.test(text.slice(Math.max(0, start - 4), start))
  ) {
    meanings.push(timeMeaning(hour * 60), timeMeaning(hour * 60 + HALF_DAY));
  }
  return { kind: "number", meanings, unit, end };
}

function meaningsOfDigits([, , grouped, plain = ""]: RegExpExecArray): string[] {
  if (grouped) {
    const dotsGroup = /\.\d{3}[.,]/.test(grouped);
    return [
      canonical(dotsGroup ? grouped.replaceAll(".", "").replace(",", ".") : grouped.replace(/[,' ]/g, "")),
    ];
  }
  // A version or an address, such as 6.4.2.
  if (/\..*\./.test(plain)) return [plain];
  const value = canonical(plain.replace(",", "."));
  return /^[1-9]\d{0,2}\.\d{3}$/.test(plain) ? [value, plain.replace(".", "")] : [value];
}

/** Works on the digits, because a card or account number is too long for a float. */
function canonical(decimal: string): string {
  const [whole = "", fraction = ""] = decimal.split(".");
  const significant = fraction.replace(/(?<!0)0+$/, "");
  return whole.replace(/^0+(?=\d)/, "") + (significant && `.${significant}`);
}

function spelledValue([, tens, ones, alone]: RegExpExecArray): number {
  return (tens ? (TENS.indexOf(tens) + 2) * 10 : 0) + ONES.indexOf(ones ?? alone ?? "zero");
}
