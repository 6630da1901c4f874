import { toType } from "@/lib/core/campaigns/labels/reading";
import { quote } from "@/lib/core/shared/text/quote";
import { findColumns, hasNameOf, isDescriptive, isSummary, namedFor, type Role } from "../columns";
import { EXPECTED } from "../find-table";
import { type Layout, REASONS } from "../layouts/layout";
import { quoteSome, refuse } from "../raw-label";
import { columnKey } from "../spelling";
import { holdsLabelsDespiteEnding } from "./likeness";
import { Ambiguity, freeColumns, type Given, type Plan } from "./plan";
import { planLong } from "./plan-long";
import { planWide } from "./plan-wide";
import type { Profile } from "./profile";

/** A plan in the making, for a table that no tool laid out. */
export interface Planner {
  profile: Profile;
  plan: Given;
  free(): number[];
  /** The free columns whose names fit a role. */
  named(role: Role): number[];
  /** The free columns that could hold labels. The others are left out, each with its reason. */
  couldHoldLabels(): number[];
}

/** These can as well name the author of what was judged. */
const ANYBODY =
  /^(user|userid|username|person|participant|participantid|respondent|respondentid|emailaddress)$/;

/** Completes what the user said from the columns' names and contents, and refuses where they allow two readings. */
export function planTable(layout: Layout, profile: Profile, plan: Given): Plan {
  const planner = plannerFor(layout, profile, plan);
  const { named } = planner;
  [plan.kind] = named("kind");
  [plan.comment] = named("comment");
  if (plan.each !== "annotator") plan.annotator ??= annotatorColumn(planner) ?? fileColumn(layout, planner);

  if (plan.each === "item") {
    const [first] = planner.free();
    // The first column names the annotators, unless it is one of labels: then each row is someone without a name.
    if (
      first === 0 &&
      profile.counts(0).size === layout.rows.length &&
      !sharesLabels(profile, planner.free())
    )
      plan.annotator ??= 0;
    plan.question ??= named("question")[0];
    if (plan.values.length === 0) plan.values = planner.couldHoldLabels();
  } else if (plan.annotator === undefined) {
    const [label] = plan.each === "annotator" ? [] : [...plan.values, ...named("label")];
    if (label !== undefined) refuseWithoutAnnotator(planner, label);
    planWide(planner);
  } else planLong(planner);

  if (plan.values.length === 0)
    refuse(`No column holds labels, among ${quoteSome(layout.header)}. ${EXPECTED}`);
  return { ...plan, each: plan.each ?? (plan.annotator === undefined ? "annotator" : "question") };
}

function plannerFor(layout: Layout, profile: Profile, plan: Given): Planner {
  const free = (): number[] => freeColumns(layout.header, plan);
  const unnamed = new Set(layout.unnamed);
  return {
    profile,
    plan,
    free,
    named(role) {
      const open = new Set(free());
      return namedFor(role, layout.header).filter((column) => open.has(column));
    },
    couldHoldLabels() {
      const filled = free().filter((column) => profile.counts(column).size > 0);
      const users = new Map<string, number>();
      for (const column of filled)
        for (const key of profile.counts(column).keys()) users.set(key, (users.get(key) ?? 0) + 1);
      const isOwn = (column: number): boolean =>
        [...profile.counts(column).keys()].every((key) => users.get(key) === 1);
      const measures = filled.filter((column) => profile.range(column) && profile.isVaried(column));
      const plain = filled.filter((column) => !isDescriptive(profile.name(column)));
      const reasonFor = (column: number): string | null => {
        const name = profile.name(column);
        if (unnamed.has(name)) return "it has no name";
        if (name === layout.fileColumn || hasNameOf("annotator", name)) return REASONS.record;
        if (columnKey(name) === "no" && layout.header.map(columnKey).includes("yes")) return null;
        // SD is someone's initials where it holds labels like the others.
        const isInitials =
          columnKey(name) === "sd" && [...profile.counts(column).keys()].every((key) => users.get(key) !== 1);
        if (plan.annotator === undefined && isSummary(name) && !isInitials)
          return "by its name, it sums up the labels";
        if (plan.annotator === undefined && holdsLabelsDespiteEnding(profile, column, plain)) return null;
        if (isDescriptive(name) || hasNameOf("comment", name)) return "by its name, it holds no labels";
        if (profile.isStructured(column)) return "it holds lists or objects";
        const isMeasure = measures.length > 1 && measures.includes(column);
        return profile.isVaried(column) && isOwn(column) && !isMeasure ? "its values seldom repeat" : null;
      };
      for (const column of filled) {
        const reason = reasonFor(column);
        if (reason) plan.reasons.set(column, reason);
      }
      return filled.filter((column) => !plan.reasons.has(column));
    },
  };
}

function sharesLabels(profile: Profile, [first = 0, ...others]: readonly number[]): boolean {
  const own = [...profile.counts(first).keys()];
  return !profile.range(first) && own.every((key) => others.some((other) => profile.counts(other).has(key)));
}

function annotatorColumn({ profile, plan, named, free }: Planner): number | undefined {
  const all = named("annotator").filter((column) => !profile.isEmpty(column));
  const clear = all.filter((column) => !ANYBODY.test(columnKey(profile.name(column))));
  const candidates = clear.length > 0 ? clear : all;
  const [first] = candidates;
  if (first === undefined) {
    const judge = findColumns(profile.header).annotator;
    return judge !== undefined && free().includes(judge) && !profile.isEmpty(judge) ? judge : undefined;
  }
  const rivals = candidates.filter((column) => column !== first && !profile.areAlike(first, column));
  if (rivals.length > 0 && columnKey(profile.name(first)) !== "annotator") {
    const names = profile.names([first, ...rivals]);
    throw new Ambiguity(
      `${quoteSome(names)} could each name the annotator.`,
      names.map((annotator) => ({ annotator })),
    );
  }
  const [item] = [...plan.item, ...named("item")];
  const others = free().filter((column) => column !== first && column !== item);
  const isOnePerItem = item !== undefined && !profile.variesWithin(profile.groups([item]), first);
  const isOpen = plan.values.length === 0 && plan.each === undefined && named("label").length === 0;
  if (
    isOpen &&
    isOnePerItem &&
    others.length > (clear.length === 0 ? 0 : 1) &&
    (clear.length === 0 || sharesLabels(profile, [first, ...others]))
  ) {
    const columns = others.filter((column) => !isDescriptive(profile.name(column)));
    const raters =
      columns.length < 2 || sharesLabels(profile, [first, ...others]) ? [first, ...columns] : columns;
    throw new Ambiguity(`If ${quote(profile.name(first))} names the annotator, no item has two annotators.`, [
      { raters: toType(profile.header, raters) },
      { annotator: profile.name(first) },
    ]);
  }
  return first;
}

/** The files are each someone's if they have a column of labels in common. Otherwise they are parts of a wide table. */
function fileColumn(layout: Layout, { profile, plan, named, free }: Planner): number | undefined {
  const file = layout.header.indexOf(layout.fileColumn ?? "");
  if (!free().includes(file)) return undefined;
  if (plan.values.length > 0 || named("label").length > 0) return file;
  const [item = 0] = [...plan.item, ...named("item")];
  const [items, files] = [profile.groups([item]), profile.groups([file])];
  const isAnsweredTwice = (column: number): boolean => {
    const first = new Map<string | undefined, string | undefined>();
    return profile.keys(column).some((key, row) => {
      if (key && !first.has(items[row])) first.set(items[row], files[row]);
      return key !== "" && first.get(items[row]) !== files[row];
    });
  };
  const columns = free().filter((column) => ![item, file].includes(column));
  return columns.some((column) => !isDescriptive(profile.name(column)) && isAnsweredTwice(column))
    ? file
    : undefined;
}

function refuseWithoutAnnotator({ profile, free }: Planner, label: number): never {
  const others = free().filter((column) => column !== label && !isDescriptive(profile.name(column)));
  const ids = free().filter(
    (column) => /id$/i.test(profile.name(column)) && !hasNameOf("item", profile.name(column)),
  );
  throw new Ambiguity(
    `There is a column of labels, but none named "annotator", among ${quoteSome(profile.header)}.`,
    profile.names([...new Set([...ids, ...others])].slice(0, 3)).map((annotator) => ({ annotator })),
    `${others.length + ids.length > 0 ? "--raters COL…" : "--annotator COL"}, or give one file for each annotator`,
  );
}
