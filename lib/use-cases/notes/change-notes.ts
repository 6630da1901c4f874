import { z } from "zod";
import { AppError } from "@/lib/core/shared/errors";
import { plural } from "@/lib/core/shared/format";
import { invalidField } from "@/lib/core/shared/problems";
import { deleteWaitingNotes } from "@/lib/db/notes/read-notes";
import { renameEverywhere } from "@/lib/db/notes/rename-tag";
import { hasAccess } from "../shared/access";
import { audit } from "../shared/audit";
import { authorIdOf } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { integer, label, noInput } from "../shared/fields";
import { privateTag, requireTags } from "./fields";

/** Tags belong to the team. A comment or a mark is its author's, and an admin's, to remove. */
export const removeNote = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer }),
  async run(context, { id }): Promise<void> {
    const note = await context.db.note.findUnique({ where: { id } });
    if (!note) return;
    const isTheirs = note.kind === "tag" || note.authorId === authorIdOf(context);
    if (!isTheirs && !(await hasAccess(context, "admin")))
      throw new AppError("forbidden", "Only its author or an admin can remove this note.");
    await context.db.note.deleteMany({ where: { id } });
  },
});

export const changedNotes = z.object({ notes: z.int().describe("How many there were.") });

/** Gives a private tag another name. If that is in use, the two become one. */
export const renameTag = defineUseCase({
  access: "researcher",
  input: z.object({ from: privateTag, to: label }),
  async run(context, { from, to: typed }): Promise<z.output<typeof changedNotes>> {
    const [to = "", ...more] = requireTags("to", typed);
    if (more.length > 0) throw invalidField("to", "must be one tag, without a comma.");
    if (to === from) throw invalidField("to", "is the name that it has. Tags are kept in lower case.");
    return context.db.$transaction(async (tx) => {
      const notes = await renameEverywhere(tx, from, to);
      if (notes === 0) throw new AppError("not_found", `Nothing has the private tag "${from}".`);
      await audit(context, tx, "tag.renamed", `${from} to ${to}`);
      return { notes };
    });
  },
});

/** Removes the notes whose run or scenario is gone. */
export const removeWaitingNotes = defineUseCase({
  access: "researcher",
  input: noInput,
  run: (context): Promise<z.output<typeof changedNotes>> =>
    context.db.$transaction(async (tx) => {
      const notes = await deleteWaitingNotes(tx);
      if (notes > 0) await audit(context, tx, "notes.removed", plural(notes, "waiting note"));
      return { notes };
    }),
});
