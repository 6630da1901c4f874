import { z } from "zod";
import type { Note } from "@/lib/core/notes/note";
import { AppError } from "@/lib/core/shared/errors";
import { listPrivateTags, notesAboutRuns, notesOnScenarios } from "@/lib/db/notes/read-notes";
import type { Db } from "@/lib/db/shared/client";
import { defineUseCase } from "../shared/define-use-case";
import { integer } from "../shared/fields";

/** What a note is on, in the columns of `Note`. */
export interface Subject {
  scenarioId: string;
  rowId: string;
  fingerprint: string;
}

export async function requireRun(db: Db, id: number): Promise<Subject> {
  const run = await db.run.findUnique({
    where: { id },
    select: { scenarioId: true, fingerprint: true, agent: { select: { rowId: true } } },
  });
  if (!run) throw new AppError("not_found", `There is no run ${id}.`);
  return { scenarioId: run.scenarioId, rowId: run.agent.rowId, fingerprint: run.fingerprint };
}

export async function requireScenario(db: Db, id: string): Promise<Subject> {
  if (!(await db.scenario.count({ where: { id } })))
    throw new AppError("not_found", `There is no scenario "${id}".`);
  return { scenarioId: id, rowId: "", fingerprint: "" };
}

export interface NotesView {
  notes: Note[];
  /** Every private tag that is in use. */
  tags: string[];
}

/** A run's notes, with those on its scenario. */
export const viewRunNotes = defineUseCase({
  access: "researcher",
  input: z.object({ id: integer }),
  async run({ db }, { id }): Promise<NotesView> {
    const { scenarioId } = await requireRun(db, id);
    return { notes: await notesAboutRuns(db, [{ runId: id, scenarioId }]), tags: await listPrivateTags(db) };
  },
});

export const viewScenarioNotes = defineUseCase({
  access: "researcher",
  input: z.object({ id: z.string() }),
  async run({ db }, { id }): Promise<NotesView> {
    await requireScenario(db, id);
    return { notes: await notesOnScenarios(db, [id]), tags: await listPrivateTags(db) };
  },
});

/** The notes for one page of a list. */
export const viewListedNotes = defineUseCase({
  access: "researcher",
  input: z.object({
    runs: z.array(z.object({ runId: integer, scenarioId: z.string() })).optional(),
    scenarios: z.array(z.string()).default([]),
  }),
  async run({ db }, { runs, scenarios }): Promise<NotesView> {
    const notes = await (runs ? notesAboutRuns(db, runs) : notesOnScenarios(db, scenarios));
    return { notes, tags: await listPrivateTags(db) };
  },
});
