import { sumOf } from "@/lib/core/shared/statistics/arithmetic";
import { endingOf } from "../columns";
import { nameKey, tidy } from "../spelling";
import type { Profile } from "./profile";

/** What a column beside `rater1` and `rater2` is often called when it holds their labels and is no third person. */
const ABOUT_LABELS =
  /^(is|has|was|needs?|can|should)[\W_]|\?|resol|tie.?break|predict|reference|original|baseline|system|auto|decision|outcome|result|label|status|flag|check|valid|keep|include|stars|priority|weight|rank/;

/** `Ada`, `Ana At`, `J. O'Neil`. */
export function isWrittenAsName(text: string): boolean {
  return /^\p{Lu}[\p{L}.'’-]*( \p{L}[\p{L}.'’-]*){0,2}$/u.test(tidy(text));
}

/** At least this share of its cells hold a label that one of the others uses, or a number within their range. */
function drawsOn(profile: Profile, column: number, others: readonly number[], least = 0.8): boolean {
  const ranges = others.map((other) => profile.range(other)).filter((range) => range !== null);
  const isKnown = (key: string): boolean =>
    others.some((other) => profile.counts(other).has(key)) ||
    ranges.some(([low, high]) => Number(key) >= low && Number(key) <= high);
  const known = sumOf(profile.counts(column), ([key, count]) => (isKnown(key) ? count : 0));
  return known >= profile.filled(column) * least;
}

/** `Alice` beside `rater1` and `rater2`. Small numbers can be shared by accident, so with them the name counts too. */
export function isFurtherRater(profile: Profile, column: number, raters: readonly number[]): boolean {
  const name = profile.name(column);
  if (ABOUT_LABELS.test(nameKey(name)) || !drawsOn(profile, column, raters)) return false;
  return profile.range(column) === null || isWrittenAsName(name);
}

/** `Ana At` ends like `Created At`, and holds labels. An id or a duration can be a small number, but no date is. */
export function holdsLabelsDespiteEnding(
  profile: Profile,
  column: number,
  raters: readonly number[],
): boolean {
  const ending = endingOf(profile.name(column)) ?? "";
  const endings = profile.range(column) ? /^(at|date|url)$/ : /^(at|date|url|id|ms)$/;
  return endings.test(ending) && drawsOn(profile, column, raters, 0.5);
}

/** Under a heading such as `name`, the rows are things if they are not written as people are, and the columns may be. */
export function rowsAreThings(profile: Profile, item: number, columns: readonly number[]): boolean {
  const ids = profile.groups([item]).filter(Boolean);
  const mostly = (test: (id: string) => boolean): boolean => ids.filter(test).length > ids.length / 2;
  if (mostly((id) => isWrittenAsName(id) || id.includes("@"))) return false;
  return profile.names(columns).every(isWrittenAsName) || mostly((id) => id.split(/[\s_/-]+/).length > 3);
}
