import type { Range } from "@/lib/core/shared/text/range";
import { hasContent, type Passage, sameMeaning, type Token } from "@/lib/core/shared/text/tokens";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

/** 1 to 12 for a month's name or its abbreviation, and 0 for any other word. */
export function monthOf(token: Token | undefined): number {
  const text = token?.text === "sept" ? "sep" : token?.text;
  return MONTHS.findIndex((name) => text === name || text === name.slice(0, 3)) + 1;
}

/** A day of a month, as "August 15", "15th of Aug", "2026-08-15" or "8/15" gives it. */
interface Day {
  day: Token;
  month: Token;
  monthNumber: number;
}

/** Where the text has the date that this token of the item is the day or the month of. Null if it is neither. */
export function findDatePart(text: Passage, item: Passage, token: Token): Range[] | null {
  if (token.kind !== "number" && !monthOf(token)) return null;
  const wanted = daysIn(item).find(({ day, month }) => monthOf(month) && (day === token || month === token));
  if (!wanted) return null;
  const found = daysIn(text).filter(
    ({ day, monthNumber }) => monthNumber === wanted.monthNumber && sameMeaning(day, wanted.day),
  );
  if (token === wanted.day) return found.map(({ day }) => day);
  return found.length > 0 ? found.map(({ month }) => month) : null;
}

function daysIn({ source, tokens: all }: Passage): Day[] {
  const tokens = all.filter(hasContent);
  const gap = (first: number): string => source.slice(tokens[first]?.end, tokens[first + 1]?.start);
  return tokens.flatMap((day, index) => {
    if (!isDayNumber(day)) return [];
    // In "August 14-15" the month stands before both days.
    const first = isDayNumber(tokens[index - 1]) && monthOf(tokens[index - 2]) ? index - 2 : index - 1;
    return [first, index + 1].flatMap((place): Day[] => {
      const month = tokens[place];
      const between = gap(place > index ? index : index - 1);
      if (!month || between.includes("\n")) return [];
      const monthNumber = monthOf(month) || (/^[/-]$/.test(between) ? Number(month.text) : 0);
      return monthNumber ? [{ day, month, monthNumber }] : [];
    });
  });
}

function isDayNumber(token: Token | undefined): boolean {
  return token?.kind === "number" && !token.unit && Number(token.meanings[0]) <= 31;
}
