"use server";

import { defineAction } from "@/app/_lib/define-action";
import { scoreImport } from "@/lib/use-cases/imports/score-import";
import { undoImport } from "@/lib/use-cases/imports/undo-import";

export const scoreImportAction = defineAction(scoreImport);
export const undoImportAction = defineAction(undoImport);
