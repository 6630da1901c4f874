import { defineRoute } from "@/app/_lib/define-route";
import { undoLabelImport } from "@/lib/use-cases/campaigns/labels/undo-label-import";

export const DELETE = defineRoute({ summary: "Undo an import of labels", useCase: undoLabelImport });
