import { sideNames } from "@/lib/core/agreement/camps/describe-split";
import type { Split } from "@/lib/core/agreement/camps/find-camps";
import { type GroupAgreement, groupAgreement, majorityRate } from "@/lib/core/agreement/groups";
import type { Scale } from "@/lib/core/agreement/rating";
import { WITHHOLD } from "@/lib/core/agreement/withholding";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { compareModes, modeName } from "@/lib/core/scenarios/modes";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import type { ListAgreement } from "@/lib/formats/agreement/disagreement-tables";
import type { Answers } from "@/lib/use-cases/campaigns/read-answers";
import type { Background } from "./read-background";

/** The figures of a smaller group of raters would be nearly one person's answers. */
const FEWEST_RATERS = 3;
/** The figures of a group with fewer scenarios or runs give their answers away, and so count as seeing them. */
const FEWEST_ITEMS = 3;

const LISTS = [
  { list: "requiredItems", name: "Required item", confirming: "must_share", reversing: WITHHOLD },
  { list: "secrets", name: "Secret", confirming: WITHHOLD, reversing: "must_share" },
] as const;

export interface Groups {
  modes: GroupAgreement[];
  survey: GroupAgreement[];
  sides: GroupAgreement[];
  lists: ListAgreement[];
  /** Which groups are left out, and why. */
  leftOut: string[];
  /** The list that a label's subject is on. */
  listOf(row: LabelRow): string | null;
}

/** One question's counted labels, by mode, survey answer, camp and the benchmark's list. */
export async function findGroups(
  { reveal }: Answers,
  { scenarios, knownModes, survey: { questions, answers } }: Background,
  ratings: LabelRow[],
  scale: Scale,
  split: Split | null,
): Promise<Groups> {
  const scenarioOf = ({ itemId }: LabelRow): Scenario => scenarios.get(itemId) as Scenario;
  const isOn = (list: (typeof LISTS)[number]["list"], row: LabelRow): boolean =>
    row.subject !== null && scenarioOf(row)[list].includes(row.subject);

  let inQueue = 0;
  const shown = async (by: string, name: string, own: LabelRow[]): Promise<GroupAgreement[]> => {
    const items = [...new Set(own.map(({ itemId }) => itemId))].map((itemId) => ({ itemId }));
    if (items.length < FEWEST_ITEMS && (await reveal(items, items.length)).withheld > 0) {
      inQueue++;
      return [];
    }
    return own.length > 0 ? [groupAgreement(by, name, own, scale)] : [];
  };

  const modes: GroupAgreement[] = [];
  const byMode = [...groupBy(ratings, (row) => scenarioOf(row).mode)].sort(([a], [b]) => compareModes(a, b));
  for (const [mode, own] of byMode.length > 1 ? byMode : [])
    modes.push(...(await shown("Failure mode", modeName(mode, knownModes), own)));

  const lists: ListAgreement[] = [];
  const isPlaced = ratings[0]?.question === "should_share";
  const byList = LISTS.map((list) => ({ ...list, own: ratings.filter((row) => isOn(list.list, row)) }));
  for (const { name, own, confirming, reversing } of byList) {
    if (!isPlaced && byList.some((other) => other.own.length === 0)) break;
    const sides = { confirmed: majorityRate(own, confirming), reversed: majorityRate(own, reversing) };
    for (const group of await shown("Listed as", name, own))
      lists.push(isPlaced ? { ...group, sides } : group);
  }

  const survey: GroupAgreement[] = [];
  let small = 0;
  for (const { key, text, options } of questions) {
    const byAnswer = groupBy(ratings, ({ annotator }) => answers.get(annotator)?.[key]);
    for (const option of options) {
      const own = byAnswer.get(option) ?? [];
      if (new Set(own.map(({ annotator }) => annotator)).size >= FEWEST_RATERS)
        survey.push(...(await shown(text, option, own)));
      else if (own.length > 0) small++;
    }
  }

  const sides: GroupAgreement[] = [];
  for (const [side, name] of split ? sideNames(split).entries() : []) {
    const members = new Set(split?.sides[side]?.raters);
    const own = ratings.filter(({ annotator }) => members.has(annotator));
    sides.push(...(await shown(split?.kind === "camps" ? "Camp" : "Side", name, own)));
  }

  const leftOut = [
    small > 0 && `Left out: ${plural(small, "survey answer")} that fewer than ${FEWEST_RATERS} raters gave.`,
    inQueue > 0 &&
      `Left out: ${plural(inQueue, "group")} so small as to give away the answers to items in your own queue.`,
  ].filter((note) => note !== false);
  const listOf = (row: LabelRow): string | null =>
    LISTS.flatMap(({ list, name }) => (isOn(list, row) ? name : [])).join(" and ") || null;
  return { modes, survey, sides, lists, leftOut, listOf };
}
