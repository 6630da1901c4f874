import { type Mapping, toType } from "@/lib/core/campaigns/labels/reading";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote } from "@/lib/core/shared/text/quote";
import { soundsLikeItem, soundsLikeRater } from "../columns";
import { EXPECTED } from "../find-table";
import { quoteSome } from "../raw-label";
import { columnKey, labelKey, nameKey } from "../spelling";
import { isFurtherRater, rowsAreThings } from "./likeness";
import { Ambiguity, type Given } from "./plan";
import { dropQuestionIfItemText } from "./plan-long";
import type { Planner } from "./plan-table";
import { bySharedLabels, type Profile } from "./profile";

const LONG_FLAGS = "--item COL --annotator COL --label COL";

/** Things about an item that are often numbered like its labels, and answers that head a table of counts. */
const NO_ONES_NAME =
  /^(mode|type|group|condition|split|source|topic|domain|difficulty|level|age|length|round|version|set|fold|confidence|expected|correct|target|yes|maybe|unsure|true|false|positive|negative|neutral|other|count|n|votes)$/;

/** A table without a column that names the annotator: each annotator has a column. */
export function planWide(planner: Planner): void {
  const { profile, plan, named } = planner;
  const isGiven = plan.values.length > 0;
  const [question] = plan.question === undefined ? named("question") : [];
  plan.question ??= question;
  const isItemGiven = plan.item.length > 0;
  if (!isItemGiven) plan.item = itemColumn(planner, question, isGiven);
  if (question !== undefined && plan.question === question) dropQuestionIfItemText(planner, question);
  if (isGiven) return;

  plan.values = planner.couldHoldLabels();
  const isItemClear =
    isItemGiven ||
    /^(item|scenario|example|instance|doc|run|task|unit|case|sample)/.test(
      columnKey(profile.name(plan.item[0] ?? -1)),
    );
  const holdsOwnName = (column: number): boolean =>
    profile.counts(column).has(labelKey(profile.name(column))) && !/^\d+$/.test(profile.name(column));
  if (!isItemClear && plan.values.some(holdsOwnName)) {
    throw new Ambiguity(`The first row holds labels, not column names. ${EXPECTED} Or are these names?`, [
      { raters: toType(profile.header, plan.values) },
    ]);
  }
  refuseSeveralQuestions(profile, plan.values);
  if (plan.values.every((column) => soundsLikeRater(profile.name(column)))) return;
  // Two columns beside the items allow no other reading with two annotators, however little they agree.
  const isOnlyPair =
    isItemClear && plan.values.length === 2 && profile.tellsRowsApart([...plan.item, ...questionOf(plan)]);
  const isApart = isOnlyPair && bySharedLabels(profile, plan.values).length > 1;
  // Someone who keeps to several labels of their own is named by `doubtsAbout`.
  if (isApart && plan.values.every((column) => profile.counts(column).size === 1)) {
    plan.warnings.push(
      `${quoteSome(profile.names(plan.values))} have no label in common. Check that both are annotators.`,
    );
  }
  refuseStrangers(planner, isApart);
  refuseCounts(profile, plan.values);
  if (!isItemGiven) refuseIfTurned(planner, isItemClear);
}

const questionOf = ({ question }: Given): number[] => (question === undefined ? [] : [question]);

function itemColumn(
  { profile, plan, named, free }: Planner,
  question: number | undefined,
  isGiven: boolean,
): number[] {
  const beside = questionOf(plan);
  const all = named("item");
  const item = all.find((column) => profile.tellsRowsApart([column, ...beside])) ?? all[0];
  if (item !== undefined) return [item];
  if (question === 0 && profile.tellsRowsApart([0])) {
    plan.question = undefined;
    return [0];
  }
  const [first, ...rest] = free();
  if (first === undefined || (isGiven && first > Math.min(...plan.values))) return [];
  const others = [...rest, ...plan.values];
  // The first column names the items, unless it holds labels like the others: then each row is an item.
  const ids = profile.keys(first).filter(Boolean);
  const asLabels = ids.filter((id) => others.some((other) => profile.counts(other).has(id))).length;
  const isLabels = !isGiven && asLabels > ids.length * 0.9;
  if (isLabels && (new Set(ids).size < ids.length || soundsLikeRater(profile.name(first)))) return [];
  if (profile.tellsRowsApart([first, ...beside])) return [first];
  if (isGiven) return [];
  throw new Ambiguity(
    `The columns ${quoteSome(profile.header)} are not ones that Leakboard knows. ${EXPECTED}`,
    [],
    `${LONG_FLAGS}, or --raters COL…`,
  );
}

const ratersIn = (profile: Profile, columns: readonly number[]): Mapping => ({
  raters: toType(profile.header, columns),
});

/** `ann_leak, ann_useful, ben_leak, ben_useful` are two people, and not four. */
function refuseSeveralQuestions(profile: Profile, columns: readonly number[]): void {
  for (const pattern of [
    /^(.+)[\W_]+([^\W_]+)$/,
    /^([^\W_]+)[\W_]+(.+)$/,
    /^(.+?\d+)[\W_]*(\D.*)$/,
    /^(\D+)(\d+)$/,
  ]) {
    const parts = new Map(
      columns.map((column) => [
        column,
        pattern.exec(nameKey(profile.name(column)).slice(0, 200).replace(/\)$/, "")),
      ]),
    );
    if ([...parts.values()].includes(null)) continue;
    const [heads = [], tails = []] = [1, 2].map((part) => [
      ...groupBy(columns, (column) => parts.get(column)?.[part]).values(),
    ]);
    const isGrid = (groups: number[][]): boolean =>
      groups.length > 1 && groups.every(({ length }) => length > 1);
    if (!isGrid(heads) || !isGrid(tails)) continue;
    const headsAreRaters = columns.every((column) => soundsLikeRater(profile.name(column)));
    const tailsAreRaters = columns.every((column) => /^\d+$/.test(parts.get(column)?.[2] ?? ""));
    // First names and surnames can form such a grid too.
    const either = [...tails, ...heads].toSpliced(3, 0, [...columns]);
    const groups = headsAreRaters ? tails : tailsAreRaters ? heads : either;
    throw new Ambiguity(
      `The columns ${quoteSome(profile.names(columns))} seem to hold several questions for each annotator. Read one question at a time.`,
      groups.map((group) => ratersIn(profile, group)),
    );
  }
}

/** Annotators draw on the same labels. A column that does not is something else, or someone who writes differently. */
function refuseStrangers({ profile, plan }: Planner, mayBeApart: boolean): void {
  const columns = plan.values;
  const [largest = [], ...smaller] = bySharedLabels(profile, columns);
  const soundRight = columns.filter((column) => soundsLikeRater(profile.name(column)));
  const isModel = (column: number): boolean =>
    /gpt|llm|claude|gemini|llama|qwen|model/i.test(profile.name(column));
  const unlike = columns.filter(
    (column) => soundRight.length > 1 && !soundRight.includes(column) && !isModel(column),
  );
  const odd = (column: number): boolean =>
    NO_ONES_NAME.test(columnKey(profile.name(column))) ||
    (unlike.includes(column) && !isFurtherRater(profile, column, soundRight));
  const wide = largest.filter((column) => profile.isVaried(column));
  const suspicions: [number[], string][] = [
    [mayBeApart ? [] : smaller.flat(), "no label in common with"],
    [columns.filter(odd), "another kind of name than"],
    [
      wide.length * 2 < largest.length ? wide.filter((column) => isFarWider(profile, column, largest)) : [],
      "far more values than",
    ],
  ];
  for (const [strangers, fault] of suspicions) {
    if (strangers.length === 0) continue;
    const apart = new Set(strangers);
    const rest = columns.filter((column) => !apart.has(column));
    if (rest.length < 2) refuseCounts(profile, columns);
    const reason =
      rest.length === 0
        ? `${quoteSome(profile.names(columns))} do not sound like annotators.`
        : `${quoteSome(profile.names(strangers))} ${strangers.length > 1 ? "have" : "has"} ${fault} ${quoteSome(profile.names(rest))}, and so may be no annotator's.`;
    throw new Ambiguity(
      reason,
      [...(rest.length > 1 ? [ratersIn(profile, rest)] : []), ratersIn(profile, columns)],
      rest.length > 1 ? "" : LONG_FLAGS,
    );
  }
  if (unlike.length > 0) {
    plan.warnings.push(
      `Counted ${quoteSome(profile.names(unlike))} among the annotators, for having the same labels as ${quoteSome(profile.names(soundRight))}. --ignore leaves a column out.`,
    );
  }
}

function isFarWider(profile: Profile, column: number, all: readonly number[]): boolean {
  const { size } = profile.counts(column);
  return all.every((other) => other === column || profile.counts(other).size * 2 < size);
}

/** Whole numbers with the same sum in every row count votes. */
function refuseCounts(profile: Profile, columns: readonly number[]): void {
  const areCounts = columns.every((column) =>
    [...profile.counts(column).keys()].every((key) => /^\d+$/.test(key)),
  );
  const { rows } = profile.table;
  if (!areCounts || columns.length < 2 || rows.length < 3) return;
  const sums = new Set(
    rows.map((_, row) => columns.reduce((sum, column) => sum + Number(profile.keys(column)[row]), 0)),
  );
  const namesAnswers = columns.some((column) => NO_ONES_NAME.test(columnKey(profile.name(column))));
  const varies = columns.some((column) => profile.counts(column).size > 1);
  if (!varies || (sums.size > 1 && !namesAnswers)) return;
  throw new Ambiguity(
    "This looks like a table of counts, with a column for each answer. Agreement needs each annotator's own labels.",
    [ratersIn(profile, columns)],
  );
}

/** The same table could have an annotator in each row and an item in each column. */
function refuseIfTurned({ profile, plan }: Planner, isItemClear: boolean): void {
  const [item] = plan.item;
  const names = profile.names(plan.values);
  const ids = item === undefined ? [] : [...profile.counts(item).keys()];
  const columnsAreItems = names.length > 1 && names.filter(soundsLikeItem).length > names.length / 2;
  const rowsAreRaters = ids.length > 0 && ids.every((id) => soundsLikeRater(id) || /^p\W?\d+$/.test(id));
  const rowsAreItems = isItemClear || (ids.length > 0 && ids.every(soundsLikeItem));
  const isNamesColumn =
    item !== undefined && /name$|^(who|judge|expert|student|email)/.test(columnKey(profile.name(item)));
  const areNamedThings =
    item !== undefined &&
    /name$/.test(columnKey(profile.name(item))) &&
    !/^(first|last|full|sur|nick|your|judge|expert|student)/.test(columnKey(profile.name(item))) &&
    rowsAreThings(profile, item, plan.values);
  const mayNamePeople = isNamesColumn && !/file/i.test(profile.name(item));
  const isLong = names.length > profile.table.rows.length;
  const isDoubtful = rowsAreItems
    ? names.every((name) => /^q(uestion)?[\W_]?\d|\?/i.test(name))
    : columnsAreItems || rowsAreRaters || isLong || (mayNamePeople && !areNamedThings);
  if (!isDoubtful && !rowsAreItems && mayNamePeople)
    plan.warnings.push("Read each row as an item. If the rows are annotators, say --raters-in-rows.");
  if (!isDoubtful || names.length < 2) return;
  throw new Ambiguity(`The annotators could be the rows, or the columns from ${quote(names[0] ?? "")} on.`, [
    { raters_in_rows: true },
    ratersIn(profile, plan.values),
  ]);
}
