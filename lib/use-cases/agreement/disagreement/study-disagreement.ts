import { z } from "zod";
import { campsReading, SPLIT_METHOD } from "@/lib/core/agreement/camps/describe-split";
import { type Camps, findCamps } from "@/lib/core/agreement/camps/find-camps";
import { clusteredBy, INTERVAL_UNITS, type IntervalUnit } from "@/lib/core/agreement/clusters";
import { type Distribution, distributionsOf } from "@/lib/core/agreement/distributions";
import { type Measured, measuredQuestions, measuredScale, ratingsOf } from "@/lib/core/agreement/measured";
import { countsForAgreement } from "@/lib/core/agreement/questions";
import { type Campaign, ratersOf } from "@/lib/core/campaigns/campaign";
import type { LabelRow } from "@/lib/core/campaigns/labels/label-row";
import { optionName } from "@/lib/core/campaigns/tasks";
import { AppError } from "@/lib/core/shared/errors";
import { agreementProvenance } from "@/lib/formats/agreement/campaign-provenance";
import { groupsTable, listsTable, type Subject } from "@/lib/formats/agreement/disagreement-tables";
import type { DataTable } from "@/lib/formats/shared/tables/table";
import type { Answers } from "@/lib/use-cases/campaigns/read-answers";
import { findGroups, type Groups } from "./find-groups";
import type { Background } from "./read-background";

/** The question that a study is most often about. */
const LEADING = ["decision", "should_share", "secret_revealed"];

export const intervalUnit = z
  .enum(INTERVAL_UNITS)
  .default("item")
  .describe("With scenario, the intervals allow for the items of one scenario being alike.");

export interface RatedItem
  extends Distribution<LabelRow>,
    Pick<LabelRow, "itemId" | "scenarioId" | "subject"> {
  /** The benchmark's list that it is on. */
  list: string | null;
}

/** Where the raters of one question part ways. */
export interface Disagreement extends Subject {
  camps: Camps;
  reading: string;
  groups: Omit<Groups, "listOf">;
  tables: Record<"lists" | "camps" | "modes" | "survey", DataTable | null>;
  /** Most contested first. These are single items: pass them through `reveal` before anyone sees them. */
  unrevealed: RatedItem[];
}

export function chooseQuestion(campaign: Campaign, wanted: string | undefined): Measured {
  const asked = measuredQuestions(campaign.questions);
  const chosen = wanted
    ? asked.find(({ key }) => key === wanted)
    : (asked.find(({ key }) => LEADING.includes(key)) ?? asked[0]);
  if (chosen) return chosen;
  throw new AppError(
    "invalid_input",
    asked.length > 0
      ? `question must be one of: ${asked.map(({ key }) => key).join(", ")}.`
      : "This campaign asks for free text only, on which agreement is not measured.",
  );
}

/** The page, its route and the paper's bundle all take their figures from here. */
export async function studyDisagreement(
  answers: Answers,
  background: Background,
  rows: LabelRow[],
  measured: Measured,
  unit: IntervalUnit,
): Promise<Disagreement> {
  const { campaign } = answers;
  const ratings = clusteredBy(ratingsOf(measured, rows).filter(countsForAgreement), unit);
  const scale = measuredScale(measured, ratings);
  const provenance = [...agreementProvenance(campaign, unit), { label: "Question", value: measured.title }];
  const subject = { scale, unit, provenance };
  const camps = findCamps(ratings, scale);
  const reading = campsReading(camps, { people: ratersOf(campaign).people, nameOf: optionName });
  const { listOf, ...groups } = await findGroups(answers, background, ratings, scale, camps.split);
  const fitted =
    "The groups were made from these same answers, so agreement within them is somewhat flattered.";
  const compared = "Groups that were given different items can differ for that reason alone.";
  return {
    ...subject,
    camps,
    reading,
    groups,
    tables: {
      lists: listsTable(subject, groups.lists),
      camps: groupsTable(
        subject,
        { name: "camps", title: "The two groups of raters", notes: [reading, SPLIT_METHOD, fitted] },
        groups.sides,
      ),
      modes: groupsTable(subject, { name: "by-mode", title: "Agreement by failure mode" }, groups.modes),
      survey: groupsTable(
        subject,
        { name: "by-survey", title: "Agreement by survey answer", notes: [compared, ...groups.leftOut] },
        groups.survey,
      ),
    },
    unrevealed: distributionsOf(ratings, scale).map((distribution) => {
      const first = distribution.ratings[0] as LabelRow;
      const { itemId, scenarioId, subject } = first;
      return { ...distribution, itemId, scenarioId, subject, list: listOf(first) };
    }),
  };
}
