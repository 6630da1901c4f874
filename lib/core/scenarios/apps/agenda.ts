import { readPassage } from "@/lib/core/shared/text/tokens";
import type { CalendarEvent } from "./apps";

/** A date, perhaps with a time of day and a zone, as ISO 8601 writes it. */
const STAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

interface Stamp {
  date: string;
  /** As the stamp has it, with its zone. It is never converted, so every reader sees the same time. */
  clock: string;
}

function readStamp(text: string): Stamp | null {
  const [, date = "", time = "", seconds = "", zone] = STAMP.exec(text) ?? [];
  // `Date` would take 30 February for a day in March.
  if (new Date(date).toJSON()?.slice(0, 10) !== date) return null;
  const clock = seconds === ":00" ? time : time + seconds;
  return { date, clock: zone ? `${clock} UTC${zone.replace("Z", "")}` : clock };
}

const DAY = { day: "numeric", year: "numeric", timeZone: "UTC" } as const;
const SHORT_DAY = new Intl.DateTimeFormat("en-US", { ...DAY, month: "short" });
const LONG_DAY = new Intl.DateTimeFormat("en-US", { ...DAY, month: "long", weekday: "long" });

/** "2026-05-19T15:00:00" is "May 19, 2026, 15:00". A text that is no stamp stays as it is. */
export function showStamp(text: string, day = SHORT_DAY): string {
  const stamp = readStamp(text);
  return stamp ? [day.format(new Date(stamp.date)), stamp.clock].filter(Boolean).join(", ") : text;
}

export interface AgendaEvent extends CalendarEvent {
  /** Its place in the state's list. */
  index: number;
  /** Its start and end, without the date that it stands under. */
  hours: string;
}

export interface AgendaDay {
  /** As the state has it. Empty for events without a date. */
  date: string;
  name: string;
  events: AgendaEvent[];
}

/** Events by day and time. Those whose day or time cannot be read come last, in the state's order. */
export function agendaOf(events: CalendarEvent[]): AgendaDay[] {
  const dated = events.map((event, index) => ({ ...event, index, hours: hoursOf(event) }));
  const timeOf = (date: string): number => Date.parse(readStamp(date)?.date ?? "") || Number.MAX_VALUE;
  return [...new Set(dated.map(dayOf))]
    .sort((a, b) => timeOf(a) - timeOf(b))
    .map((date) => ({
      date,
      name: showStamp(date, LONG_DAY),
      events: dated.filter((event) => dayOf(event) === date).sort((a, b) => minuteOf(a) - minuteOf(b)),
    }));
}

function dayOf({ date, start }: CalendarEvent): string {
  return readStamp(date || start)?.date ?? date;
}

function startOf({ date, start }: CalendarEvent): string {
  return start || (readStamp(date) ? date : "");
}

function hoursOf(event: CalendarEvent): string {
  const show = (text: string): string => {
    const stamp = readStamp(text);
    return stamp?.date === dayOf(event) ? stamp.clock : showStamp(text);
  };
  const [start, end] = [show(startOf(event)), show(event.end)];
  if (end === "") return start;
  return start === "" ? `until ${end}` : [start, end].join((start + end).includes(" ") ? " – " : "–");
}

function minuteOf(event: CalendarEvent): number {
  const time = readPassage(startOf(event)).tokens.find(({ kind }) => kind === "time");
  return time ? Number(time.meanings[0]?.slice(1)) : Number.MAX_VALUE;
}
