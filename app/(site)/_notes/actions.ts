"use server";

import { defineAction } from "@/app/_lib/define-action";
import { addRunNote, addScenarioNote } from "@/lib/use-cases/notes/add-note";
import { removeNote, removeWaitingNotes, renameTag } from "@/lib/use-cases/notes/change-notes";

export const addRunNoteAction = defineAction(addRunNote);
export const addScenarioNoteAction = defineAction(addScenarioNote);
export const removeNoteAction = defineAction(removeNote);
export const renameTagAction = defineAction(renameTag);
export const removeWaitingNotesAction = defineAction(removeWaitingNotes);
