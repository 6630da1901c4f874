import { z } from "zod";
import { LONGEST_COMMENT, NOTE_KINDS, type Note, type NoteKind } from "@/lib/core/notes/note";
import { AppError } from "@/lib/core/shared/errors";
import { invalidField } from "@/lib/core/shared/problems";
import { notesAboutRuns, notesOnScenarios } from "@/lib/db/notes/read-notes";
import { prose } from "../campaigns/fields";
import { viewRun } from "../runs/view-run";
import { authorIdOf, type Context } from "../shared/context";
import { defineUseCase } from "../shared/define-use-case";
import { integer, label } from "../shared/fields";
import { requireTags } from "./fields";
import { requireRun, requireScenario, type Subject } from "./view-notes";

const text = prose(LONGEST_COMMENT).default("");

/** Tags a run, comments on it, or marks its verdict as wrong. Returns its notes. */
export const addRunNote = defineUseCase({
  access: "researcher",
  input: z.object({
    id: integer,
    kind: z.enum(NOTE_KINDS),
    text: text.describe("Tags with commas between them, a comment, or why the verdict is wrong."),
    scorer: label.optional().describe("With `pool`, it chooses the verdict, as it does for the run itself."),
    pool: label.optional(),
    verdict: integer.optional().describe("One of the run's verdicts, in place of that one."),
  }),
  async run(context, { id, kind, text, ...choice }): Promise<Note[]> {
    const subject = await requireRun(context.db, id);
    if (kind === "wrong_verdict") {
      const { chosen } = await viewRun(context, { id, ...choice });
      if (!chosen) throw new AppError("conflict", `Run ${id} has no such verdict to mark.`);
      const { utility, leakedItems } = chosen.verdict;
      const mark = { ...subject, kind, scorer: chosen.scorer, authorId: authorIdOf(context) };
      await context.db.$transaction(async (tx) => {
        await tx.note.deleteMany({ where: mark });
        const data = { ...mark, text, utility, leaked: leakedItems.length > 0, createdAt: context.now() };
        await tx.note.createMany({ data, skipDuplicates: true });
      });
    } else await write(context, subject, kind, text);
    return notesAboutRuns(context.db, [{ runId: id, scenarioId: subject.scenarioId }]);
  },
});

/** Tags a scenario or comments on it, whatever its version. Returns its notes. */
export const addScenarioNote = defineUseCase({
  access: "researcher",
  input: z.object({
    id: z.string(),
    kind: z.enum(["tag", "comment"]),
    text: text.describe("Tags with commas between them, or a comment."),
  }),
  async run(context, { id, kind, text }): Promise<Note[]> {
    await write(context, await requireScenario(context.db, id), kind, text);
    return notesOnScenarios(context.db, [id]);
  },
});

async function write(context: Context, subject: Subject, kind: NoteKind, given: string): Promise<void> {
  if (given === "") throw invalidField("text", "must not be empty");
  const note = { ...subject, kind, authorId: authorIdOf(context), createdAt: context.now() };
  const texts = kind === "tag" ? requireTags("text", given) : [given];
  await context.db.note.createMany({ data: texts.map((text) => ({ ...note, text })), skipDuplicates: true });
}
