import { toType } from "@/lib/core/campaigns/labels/reading";
import { quote } from "@/lib/core/shared/text/quote";
import { hasNameOf, isDescriptive } from "../columns";
import { ONLY_REGIONS } from "../layouts/layout";
import { quoteSome, refuse } from "../raw-label";
import { columnKey } from "../spelling";
import { Ambiguity } from "./plan";
import type { Planner } from "./plan-table";

/** Names that seldom stand for anything but what an annotator said. */
const CLEAR_LABEL = /^(label|rating|answer|annotation|verdict|judge?ment)$/;

/** Annotators differ on these too, but they say how a label was given. */
const BESIDE_A_LABEL = /confiden|certain|^(session|order|position|round|reason|flagged|skipped)$/;

/** A table in which a column names each row's annotator. */
export function planLong(planner: Planner): void {
  const { profile, plan, named } = planner;
  const [question] = plan.question === undefined ? named("question") : [];
  plan.question ??= question;
  if (plan.item.length === 0) plan.item = [itemColumn(planner, question)];
  if (question !== undefined && plan.question === question) dropQuestionIfItemText(planner, question);
  if (plan.values.length > 0) return;
  plan.values = named("label").length > 0 ? [labelColumn(planner)] : planner.couldHoldLabels();
  if (plan.values.some((column) => profile.holdsSpans(column))) refuse(ONLY_REGIONS);
}

/** In a set of questions and answers, `question` is what was judged, and would put each item in a table of its own. */
export function dropQuestionIfItemText({ profile, plan }: Planner, question: number): void {
  const texts = [...profile.counts(question).keys()];
  const [item] = plan.item;
  const isText = texts.length > 10 || (texts.length > 1 && texts.every((text) => /( \S+){2}|\?$/.test(text)));
  if (!isText || item === undefined || !profile.areAlike(item, question)) return;
  plan.question = undefined;
  plan.reasons.set(question, "each item has its own");
}

function itemColumn({ profile, plan, named, free }: Planner, question: number | undefined): number {
  const annotator = plan.annotator ?? 0;
  const beside = [annotator, ...(plan.question === undefined ? [] : [plan.question])];
  const isShared = (column: number): boolean => profile.variesWithin(profile.groups([column]), annotator);
  const fits = (column: number): boolean => profile.tellsRowsApart([column, ...beside]) && isShared(column);
  const others = (): number[] =>
    free().filter((column) => !hasNameOf("label", profile.name(column)) && !profile.isEmpty(column));
  const doubt = (reason: string, columns: number[]): Ambiguity =>
    new Ambiguity(
      reason,
      profile.names(columns).map((name) => ({ item: [name] })),
      columns.length === 0 ? "--item COL" : "",
    );

  const [first, ...rest] = named("item");
  if (first !== undefined) {
    const name = profile.name(first);
    if (columnKey(name).startsWith("item")) return first;
    const isNamed = (column: number): boolean =>
      rest.includes(column) || /id$/i.test(profile.name(column)) || profile.isVaried(column);
    const areNumbers = /^u?id$/.test(columnKey(name)) && profile.tellsRowsApart([first]);
    const pool = isShared(first) ? rest : others().filter((column) => areNumbers || isNamed(column));
    const rivals = pool.filter(
      (column) => column !== first && fits(column) && !profile.areAlike(first, column),
    );
    if (rivals.length === 0) return first;
    const reason = isShared(first)
      ? `${quoteSome(profile.names([first, ...rivals]))} could each name the item.`
      : `If ${quote(name)} names the item, no item has two annotators. It may number the rows.`;
    throw doubt(reason, [...rivals, first]);
  }

  const hasLabel = plan.values.length > 0 || named("label").length > 0;
  const candidates = others();
  if (hasLabel && candidates.length === 1 && (question === undefined || fits(candidates[0] ?? 0)))
    return candidates[0] ?? 0;
  const hasOneRowEach = profile.tellsRowsApart([annotator]) && profile.counts(annotator).size > 1;
  if (question === undefined && named("label").length === 0 && hasOneRowEach) {
    throw new Ambiguity(
      "Each annotator has one row, so the other columns could be items, or questions about one item.",
      [{ raters_in_rows: true }],
      "--item COL",
    );
  }
  // Without a named column of labels, one that happens to tell the rows apart must not be taken for the item.
  const fitting = (hasLabel ? candidates : candidates.slice(0, 1)).filter(fits);
  const [best] = fitting;
  if (best !== undefined && fitting.every((column) => profile.areAlike(best, column))) return best;
  if (best === undefined && question !== undefined && profile.tellsRowsApart([question, annotator])) {
    plan.question = undefined;
    return question;
  }
  throw doubt(
    `No column is named "item", among ${quoteSome(profile.header)}.`,
    fitting.length > 0 ? fitting : candidates,
  );
}

/** A label is what annotators can differ on. A column that is the same for all of an item's rows may only describe it. */
function labelColumn({ profile, plan, named, free }: Planner): number {
  const all = named("label");
  const [first = 0, ...namedRivals] = all.some((column) => !profile.isEmpty(column))
    ? all.filter((column) => !profile.isEmpty(column))
    : all;
  const unnamed = free().filter((column) => !all.includes(column) && !isDescriptive(profile.name(column)));
  if (namedRivals.length + unnamed.length === 0) return first;

  const items = profile.groups([...plan.item, ...(plan.question === undefined ? [] : [plan.question])]);
  const annotators = profile.groups([plan.annotator ?? 0]);
  const varies = (column: number): boolean => profile.variesWithin(items, column);
  const unknownRivals = unnamed.filter(
    (column) =>
      !BESIDE_A_LABEL.test(columnKey(profile.name(column))) &&
      varies(column) &&
      profile.variesWithin(annotators, column) &&
      !profile.isVaried(column) &&
      !profile.isFreeText(column),
  );
  const key = columnKey(profile.name(first));
  const differing = [...namedRivals.filter(varies), ...unknownRivals];
  const isSettled = varies(first)
    ? key === "label" || !(CLEAR_LABEL.test(key) ? namedRivals.some(varies) : differing.length > 0)
    : differing.length === 0 && (key === "label" || namedRivals.length === 0);
  if (!isSettled) {
    const columns = [...new Set([...differing, first, ...namedRivals])];
    throw new Ambiguity(
      `${quoteSome(profile.names(columns.toSorted((a, b) => a - b)))} could each hold the label.`,
      columns.map((column) => ({ label: toType(profile.header, [column]) })),
    );
  }
  for (const column of namedRivals)
    if (!varies(column)) plan.reasons.set(column, "no annotators differ on it");
  if (differing.length > 0) {
    plan.warnings.push(
      `Read ${quote(profile.name(first))} as the label. Annotators also differ on ${quoteSome(profile.names(differing))}; --label takes several columns.`,
    );
  }
  return first;
}
