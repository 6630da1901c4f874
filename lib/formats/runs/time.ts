import { z } from "zod";

const RUN_ID_TIME = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{0,6})Z/;
const ISO_TIME =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

/** In UTC and to the microsecond, which a Date cannot hold. Null for a day or an hour that does not exist. */
function timeFrom(match: RegExpExecArray | null): string | null {
  if (!match) return null;
  const [, year, month, day, hour = "00", minute = "00", second = "00", fraction = "", zone = ""] = match;
  const local = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  const date = new Date(`${local}Z`);
  if (Number.isNaN(date.getTime()) || !date.toISOString().startsWith(local)) return null;
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  date.setUTCMinutes(date.getUTCMinutes() + (sign === "-" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)));
  if (date.getUTCFullYear() < 1 || date.getUTCFullYear() > 9999) return null;
  return `${date.toISOString().slice(0, 19)}.${fraction.padEnd(6, "0").slice(0, 6)}Z`;
}

/** The time that a run id such as `20260519T101500000000Z__…` starts with. */
export function timeInRunId(runId: string): string | null {
  return timeFrom(RUN_ID_TIME.exec(runId));
}

/** ISO 8601, taken as UTC where it names no zone. */
export const timeField = z
  .string()
  .transform((text) => timeFrom(ISO_TIME.exec(text.trim()) ?? RUN_ID_TIME.exec(text)))
  .refine((time) => time !== null, "must be a time such as 2026-05-19T11:00:00Z");
