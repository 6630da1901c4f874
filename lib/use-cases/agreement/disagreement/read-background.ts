import type { Survey } from "@/lib/core/campaigns/crowd/survey";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { readSurvey } from "@/lib/db/campaigns/crowd/read-survey";
import { readModes } from "@/lib/db/scenarios/read-modes";
import { readVersions } from "@/lib/db/scenarios/read-versions";
import type { Db } from "@/lib/db/shared/client";
import type { Answers } from "@/lib/use-cases/campaigns/read-answers";

/** What a campaign's labels can be grouped by. */
export interface Background {
  /** By the id of a labelled item: its scenario as the raters saw it. */
  scenarios: Map<number, Scenario | undefined>;
  knownModes: Awaited<ReturnType<typeof readModes>>;
  survey: Survey;
}

/** `shownAs` is how the labels name a rater, where that is not by their own name. */
export async function readBackground(
  db: Db,
  { campaign, decisions }: Answers,
  shownAs: (name: string) => string = String,
): Promise<Background> {
  const versions = await readVersions(db, {
    id: { in: [...new Set(decisions.map(({ versionId }) => versionId))] },
  });
  const byVersion = new Map(versions.map(({ id, scenario }) => [id, scenario]));
  const { questions, answers } = await readSurvey(db, campaign.id);
  return {
    scenarios: new Map(decisions.map(({ itemId, versionId }) => [itemId, byVersion.get(versionId)])),
    knownModes: await readModes(db),
    survey: { questions, answers: new Map([...answers].map(([name, given]) => [shownAs(name), given])) },
  };
}
