import { parse } from "csv-parse/sync";
import { readItems } from "@/lib/db/campaigns/read-items";
import { identifyToken } from "@/lib/use-cases/accounts/identify";
import { joinCrowd } from "@/lib/use-cases/campaigns/crowd/join";
import { putCrowd } from "@/lib/use-cases/campaigns/crowd/set-up-crowd";
import { putKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { updateCampaign } from "@/lib/use-cases/campaigns/update-campaign";
import { seedCampaign } from "./campaigns";

/** Makes these scenarios gold items, whose right answer is always the first option. */
export async function seedGold(context, id, subjects, every) {
  for (const { name, questions } of await readItems(context.db, id)) {
    const answers = questions.map(({ definition }) => definition.options[0] ?? "");
    if (subjects.includes(name)) await putKnownItem(context, { id, subject: name, kind: "gold", answers });
  }
  await updateCampaign(context, { id, gold_every: every });
}

/** A sheet's rows, by the names of its columns. */
export function rowsOf(csv) {
  return parse(csv, { columns: true, bom: true });
}

/** Opens a campaign with nobody in it, and a link that takes Prolific's ids. */
export async function seedCrowd(context, { campaign, ...given } = {}) {
  const { id } = await seedCampaign(context, { annotators: [], crowd: true, ...campaign });
  const input = { id, consent: "You may stop at any time.", cap: 50, id_parameter: "PROLIFIC_PID", ...given };
  const settings = await putCrowd(context, input);
  const link = { id, token: settings.link.split("/").at(-1) };
  const visitor = { ...context, actor: { kind: "anonymous" } };
  const admitted = async (admission) => ({
    ...context,
    ...admission,
    actor: await identifyToken(visitor, { token: admission.key }),
  });
  return {
    id,
    link,
    visitor,
    settings,
    admitted,
    change: (changes) => putCrowd(context, { ...input, ...changes }),
    /** The context of a new participant, with their `key` and `pseudonym`. */
    join: async (participant_id, more) =>
      admitted(await joinCrowd(visitor, { ...link, consent_version: 1, participant_id, ...more })),
  };
}
