import { plural } from "@/lib/core/shared/format";
import { findColumns, soundsLikeItem, soundsLikeRater } from "../columns";
import type { Table } from "../find-table";
import type { Row } from "../grid";
import { Profile } from "../mapping/profile";
import { quoteSome, refuse } from "../raw-label";
import { columnKey, nameKey, tidy } from "../spelling";
import { cellOf, firstOf, type Layout, leftOut, REASONS, type Tool } from "./layout";

/** Questions about whoever fills in the survey. An item's own words may mention an age or a name too. */
const ABOUT_THE_PERSON =
  /^(what is |what's |please (enter|provide|select) |enter )?(your )?((first|last|full|assigned|unique) )?(name|initials|age( range| group)?|gender|sex|e-?mail( address)?|country|nationality|education|occupation|(prolific|worker|mturk|participant)[ _]?p?id)\W*( \(.*\))?$|^how old are you|^(((informed|participant) )?consent( form)?\W*$|do you (consent|agree to (take part|participate))|i (consent|agree to (take part|participate)))|attention[ _]check/;

const QUALTRICS_OWN =
  /^(startdate|enddate|status|ipaddress|progress|durationinseconds|finished|recordeddate|responseid|responseset|recipient.*|external.*reference|location.*|distributionchannel|userlanguage|v\d+|sc\d+|sessionid|studyid|qrecaptchascore)$/;

/** Typed text, the order of display, timers and the browser's details. */
const QUALTRICS_NO_CHOICE =
  /_(TEXT|DO|first.click|last.click|page.submit|click.count|browser|version|os|operating.system|resolution)(_|$)/i;

/** Previews, tests and spam, in words or as their codes. */
const NOT_REAL = /preview|test|spam|^(1|2|8|9|12|17)$/i;

/** Google Forms heads its first column with this word, in the language of the form's owner. */
const TIMESTAMP =
  /^(timestamp|zeitstempel|horodateur|horodatage|marcatemporal|carimbodedatahora|informazionicronologiche|tijdstempel|отметкавремени|タイムスタンプ|时间戳记|타임스탬프)$/;

export function isQualtrics(header: readonly string[]): boolean {
  const keys = header.map(columnKey);
  const isOwn = (key: string): boolean => /^(startdate|enddate|recordeddate)$/.test(key);
  return (
    (keys.includes("responseid") && keys.some(isOwn)) ||
    (header.slice(0, 3).join() === "V1,V2,V3" && keys.includes("v10") && keys.some((key) => /^q\d/.test(key)))
  );
}

export function hasImportIds({ cells }: Row): boolean {
  return cells.some((cell) => /^\{\s*["']ImportId/.test(cell));
}

/** Under the columns' names come the questions' texts and, except in a workbook, Qualtrics' own ids. */
export function readQualtrics(found: Table): Layout {
  const { header } = found;
  const ids = found.rows.slice(0, 2).find(hasImportIds);
  const texts = found.rows.find(
    (row, index) =>
      index === 0 &&
      row !== ids &&
      (ids || row.cells.some((cell) => /^(startdate|responseid)$/.test(columnKey(cell)))),
  );
  const status = cellOf(found, firstOf(header, "status"));
  const responses = found.rows.filter((row) => !hasImportIds(row) && row !== texts);
  const rows = responses
    .filter((row) => !NOT_REAL.test(status(row)))
    // Qualtrics can write -99 for a question that was seen and not answered.
    .map(({ place, cells }) => ({ place, cells: cells.map((cell) => (cell.trim() === "-99" ? "" : cell)) }));
  if (rows.length === 0) refuse("There are no responses, apart from previews, tests and spam.");

  const reasons = new Map<string, string>();
  const questions = header.filter((name, column) => {
    const id = ids?.cells[column];
    if (id ? !/QID\d/.test(id) : QUALTRICS_OWN.test(columnKey(name))) return false;
    const isChoice = !QUALTRICS_NO_CHOICE.test(/QID[^"']*/.exec(id ?? "")?.[0] ?? name);
    if (!isChoice) reasons.set(name, "typed text, a timer or an order");
    return isChoice;
  });
  const wording = new Map(header.map((name, column) => [name, tidy(texts?.cells[column] ?? "") || name]));
  const annotator = firstOf(header, "responseid", "v1");
  const layout = survey({ header, rows }, questions, { name: "qualtrics", annotator, wording, reasons });
  const finished = cellOf(found, firstOf(header, "finished"));
  const unfinished = rows.filter((row) => /^(false|0)$/i.test(finished(row))).length;
  layout.warnings.push(
    ...leftOut(responses.length - rows.length, "response", " from previews, tests or spam"),
  );
  if (unfinished > 0)
    layout.warnings.push(`Counted the answers of ${plural(unfinished, "unfinished response")}.`);
  return layout;
}

/** Another table can begin with a time too: one that names its items or labels, or has a column for each annotator. */
export function isGoogleForms([first = "", ...rest]: readonly string[]): boolean {
  if (!TIMESTAMP.test(columnKey(first)) || rest.every(soundsLikeRater)) return false;
  const { item, label } = findColumns(rest.filter((name) => name !== "Score"));
  return item === undefined && label === undefined;
}

export function readGoogleForms(table: Table): Layout {
  const [time = "", ...rest] = table.header;
  const profile = new Profile(table);
  const isComplete = (name: string): boolean => table.rows.every(cellOf(table, name));
  const named = [
    firstOf(rest, "emailaddress", "username", "email", "name", "yourname", "whatisyourname"),
    rest[findColumns(rest).annotator ?? -1],
  ].filter((name) => name !== undefined);
  const annotator =
    named.find(isComplete) ?? (profile.counts(0).size === table.rows.length ? time : undefined);
  // A quiz adds its scores and feedback.
  const questions = rest.filter(
    (name) => !named.includes(name) && !/^(total )?score$|\[(score|feedback)\]$/i.test(name),
  );
  const layout = survey(table, questions, { name: "google_forms", annotator, reasons: new Map() });
  const { tool } = layout;
  if (named.length === 0 && tool.labels.every((name) => !name.includes(" ") && !soundsLikeItem(name))) {
    tool.doubt = {
      reason: `${quoteSome(tool.labels)} could be the questions of a form, or annotators.`,
      choices: [{ raters_in_rows: true }, { item: [time], raters: tool.labels }],
    };
  }
  return layout;
}

function survey(
  table: Table,
  questions: readonly string[],
  known: Omit<Tool, "labels"> & Required<Pick<Tool, "reasons">>,
): Layout & { tool: Tool } {
  const profile = new Profile(table);
  const positions = new Map(table.header.map((name, column) => [name, column]));
  const skipped: string[] = [];
  const labels = questions.filter((name) => {
    const column = positions.get(name) ?? 0;
    if (profile.counts(column).size === 0) return false;
    const isPersonal = [name, known.wording?.get(name) ?? ""].some((text) =>
      ABOUT_THE_PERSON.test(nameKey(text)),
    );
    if (!isPersonal && !profile.isFreeText(column)) return true;
    known.reasons.set(name, isPersonal ? "about the person" : REASONS.text);
    skipped.push(name);
    return false;
  });
  return {
    header: table.header,
    rows: table.rows,
    warnings: skipped.length > 0 ? [`Not read as items: ${quoteSome(skipped)}.`] : [],
    tool: { ...known, labels, survey: true },
  };
}
