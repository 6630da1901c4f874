import { defineRoute } from "@/app/_lib/define-route";
import { removeNote } from "@/lib/use-cases/notes/change-notes";

export const DELETE = defineRoute({ summary: "Remove a note. Safe to send twice", useCase: removeNote });
