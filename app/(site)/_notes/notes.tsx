import type { ReactNode } from "react";
import type { NoteSubject } from "@/components/notes/notes-panel";
import { viewRunNotes, viewScenarioNotes } from "@/lib/use-cases/notes/view-notes";
import { hasAccess } from "@/lib/use-cases/shared/access";
import { type Context, userOf } from "@/lib/use-cases/shared/context";
import { addRunNoteAction, addScenarioNoteAction, removeNoteAction } from "./actions";
import { ConnectedNotes } from "./connected-notes";

/** The notes on a run's or a scenario's page. Anyone but a researcher gets nothing. */
export async function notesFor(context: Context, subject: NoteSubject): Promise<ReactNode> {
  if (!(await hasAccess(context, "researcher"))) return null;
  const { id: userId, name, role } = userOf(context);
  const view = await (subject.unit === "run"
    ? viewRunNotes(context, { id: subject.id })
    : viewScenarioNotes(context, { id: subject.id }));
  return (
    <ConnectedNotes
      key={subject.id}
      {...view}
      subject={subject}
      userId={userId}
      reader={{ name, isAdmin: role === "admin" }}
      add={subject.unit === "run" ? addRunNoteAction : addScenarioNoteAction}
      remove={removeNoteAction}
    />
  );
}
