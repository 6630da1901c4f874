import { toType } from "@/lib/core/campaigns/labels/reading";
import { groupBy } from "@/lib/core/shared/group-by";
import { type Layout, ONLY_REGIONS, REASONS, type Tool } from "../layouts/layout";
import { quoteSome, refuse } from "../raw-label";
import { nameKey } from "../spelling";
import { Ambiguity, freeColumns, type Given, type Plan } from "./plan";
import { bySharedLabels, type Profile } from "./profile";

/** A tool's export is read as its format says, except where the user says otherwise. */
export function planTool(layout: Layout, tool: Tool, profile: Profile, plan: Given): Plan {
  const open = new Map(freeColumns(layout.header, plan).map((column) => [profile.name(column), column]));
  const own = (name: string | undefined): number | undefined => open.get(name ?? "");
  const isGiven = plan.values.length > 0;
  if (tool.doubt && !isGiven && !plan.each && plan.item.length === 0 && plan.annotator === undefined)
    throw new Ambiguity(tool.doubt.reason, tool.doubt.choices);

  // In nested JSON, whichever level is not the one named is the other.
  const [item, annotator] = [own(tool.item), own(tool.annotator ?? layout.fileColumn)];
  const isTurned = tool.name === "nested" && (item === undefined || annotator === undefined);
  const each = plan.each ?? (tool.survey && plan.item.length === 0 ? "item" : "question");
  if (plan.item.length === 0)
    plan.item = [isTurned ? (item ?? annotator) : item].filter((column) => column !== undefined);
  if (each !== "annotator") plan.annotator ??= isTurned ? (annotator ?? item) : annotator;
  plan.question ??= own(tool.question);
  plan.kind = own(tool.kind);
  plan.comment = own(tool.comment);
  if (each === "question" && plan.annotator === undefined && !tool.survey)
    refuse("It does not say who gave the labels. Give one file for each annotator, together or as a zip.");

  for (const [name, reason] of tool.reasons ?? []) {
    const column = own(name);
    if (column !== undefined) plan.reasons.set(column, reason);
  }
  if (isGiven) return { ...plan, each: tool.name === "nested" ? "question" : each };
  plan.values = tool.labels.map(own).filter((column) => column !== undefined);
  const regions = [...plan.reasons]
    .filter(([, reason]) => reason === REASONS.regions)
    .map(([column]) => column);
  if (plan.values.length === 0) {
    refuse(
      regions.length > 0
        ? ONLY_REGIONS
        : `No column holds labels, among ${quoteSome(layout.header)}. Name one with --label.`,
    );
  }
  if (regions.length > 0)
    plan.warnings.push(`Marked regions are not read: ${quoteSome(profile.names(regions))}.`);
  if (tool.survey && each === "item" && !plan.each) refuseMixedSurvey(tool, profile, plan.values);
  return { ...plan, each: tool.name === "nested" ? "question" : each };
}

/** A survey's columns are pooled as the items of one question, so they must all ask the same thing. */
function refuseMixedSurvey(tool: Tool, profile: Profile, columns: readonly number[]): void {
  const wordingOf = (column: number): string =>
    nameKey(tool.wording?.get(profile.name(column)) ?? profile.name(column))
      .replace(/ \(\d+\)$/, "")
      .replace(/\d+/g, "#");
  const byWording = [...groupBy(columns, wordingOf).values()].sort((a, b) => b.length - a.length);
  const refuseGroups = (reason: string, groups: number[][]): never => {
    throw new Ambiguity(
      reason,
      [...groups.filter(({ length }) => length > 1).slice(0, 3), columns].map((group) => ({
        label: toType(profile.header, group),
      })),
    );
  };
  const [commonest = [], ...rest] = byWording;
  if (commonest.length > 1 && rest.length > 0 && (rest[0]?.length !== 1 || commonest.length >= rest.length)) {
    const others = quoteSome(profile.names(rest.flat()));
    refuseGroups(`${others} may ask something else than ${quoteSome(profile.names(commonest))}.`, byWording);
  }
  // Wording in words tells that they ask the same. Names such as Q1 and Q2 do not.
  if (rest.length === 0 && wordingOf(columns[0] ?? 0).includes(" ")) return;

  // An item on which everyone agrees shows too little of its scale to be set apart by it.
  const groups = bySharedLabels(profile, columns);
  const isNumeric = (group: number[]): boolean => profile.range(group[0] ?? 0) !== null;
  const [main = [], ...smaller] = groups;
  const strangers = smaller.filter(
    (group) =>
      isNumeric(group) !== isNumeric(main) || group.some((column) => profile.counts(column).size > 1),
  );
  if (strangers.length > 0) {
    const names = quoteSome(profile.names(strangers.flat()));
    refuseGroups(
      `${names} and the other columns have no answer in common, so they may ask different things.`,
      groups,
    );
  }
}
