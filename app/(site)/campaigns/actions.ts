"use server";

import { defineAction } from "@/app/_lib/define-action";
import { href } from "@/components/shared/links";
import type { Action } from "@/components/shared/ui/action";
import { acceptUnanimous, adjudicateItem } from "@/lib/use-cases/campaigns/adjudication/adjudicate";
import { putAnnotator, removeAnnotator } from "@/lib/use-cases/campaigns/change-annotators";
import { createCampaign, previewCampaign } from "@/lib/use-cases/campaigns/create-campaign";
import { deleteCampaign } from "@/lib/use-cases/campaigns/delete-campaign";
import { putKnownItem, removeKnownItem } from "@/lib/use-cases/campaigns/known-items";
import { undoLabelImport } from "@/lib/use-cases/campaigns/labels/undo-label-import";
import { updateRater } from "@/lib/use-cases/campaigns/labels/update-rater";
import { reviseGuidelines } from "@/lib/use-cases/campaigns/revise-guidelines";
import { updateCampaign } from "@/lib/use-cases/campaigns/update-campaign";

export const previewCampaignAction = defineAction(previewCampaign, { refresh: false });
export const createCampaignAction: Action = async (input) => {
  const tab = "crowd" in input ? "/crowd" : "";
  return defineAction(createCampaign, { redirectTo: ({ id }) => `/campaigns/${id}${tab}` })(input);
};
export const updateCampaignAction = defineAction(updateCampaign);
export const deleteCampaignAction = defineAction(deleteCampaign, { redirectTo: () => "/campaigns" });
export const putAnnotatorAction = defineAction(putAnnotator);
export const removeAnnotatorAction = defineAction(removeAnnotator);
export const updateRaterAction = defineAction(updateRater);
export const undoLabelImportAction = defineAction(undoLabelImport);
export const reviseGuidelinesAction = defineAction(reviseGuidelines);
export const putKnownItemAction = defineAction(putKnownItem, {
  redirectTo: ({ id }) => `/campaigns/${id}/settings#known`,
});
export const removeKnownItemAction = defineAction(removeKnownItem);
export const acceptUnanimousAction = defineAction(acceptUnanimous);
export const adjudicateItemAction = defineAction(adjudicateItem, {
  redirectTo: ({ id, next_item }) => href(`/campaigns/${id}/adjudicate`, { item: next_item }),
});
