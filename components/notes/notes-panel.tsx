"use client";

import { Lock } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { type Note, ofKind } from "@/lib/core/notes/note";
import type { NotesView } from "@/lib/use-cases/notes/view-notes";
import type { Action, Memory } from "../shared/ui/action";
import { useControlKeys } from "../shared/ui/use-control-keys";
import { NoteBadges } from "./note-badges";
import { RemarkForm } from "./remark-form";
import { type Reader, RemarkList } from "./remark-list";
import { TagPicker } from "./tag-picker";

export type NoteSubject =
  | { unit: "scenario"; id: string }
  /** `verdict` is the one that the page shows. */
  | { unit: "run"; id: number; verdict?: number; pool?: string; scorer?: string };

interface Props extends NotesView {
  subject: NoteSubject;
  reader: Reader;
  add: Action;
  remove: Action;
  memory: Memory;
}

/** Researchers' tags and remarks on one run or scenario. Only a page for researchers may draw it. */
export function NotesPanel({ notes, tags, subject, reader, add, remove, memory }: Props): ReactNode {
  const area = useRef<HTMLElement>(null);
  useControlKeys(area, "123456789tcw");
  const { unit, ...about } = subject;
  const addHere: Action = (input) => add({ ...input, ...about });
  const isOwn = ({ rowId }: Note): boolean => unit === "scenario" || rowId !== "";
  const [own, inherited] = [notes.filter(isOwn), notes.filter((note) => !isOwn(note))];
  const hasVerdict = subject.unit === "run" && subject.verdict !== undefined;
  return (
    <section
      ref={area}
      aria-label="Researchers' notes"
      className="flex min-w-0 flex-col gap-2 rounded-lg border border-dashed bg-surface p-3 print:hidden"
      onKeyDown={({ key, target }) => key === "Escape" && (target as HTMLElement).blur()}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <p className="flex items-center gap-1 text-muted text-xs">
          <Lock aria-hidden className="size-3.5" /> Only researchers see this
        </p>
        <TagPicker tags={tags} own={ofKind(own, "tag")} add={addHere} remove={remove} memory={memory} />
        {(hasVerdict ? (["comment", "wrong_verdict"] as const) : (["comment"] as const)).map((kind) => (
          <RemarkForm
            key={kind}
            kind={kind}
            draftKey={`${kind} on ${unit} ${about.id}`}
            memory={memory}
            add={addHere}
          />
        ))}
      </div>
      {inherited.length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
          On its scenario: <NoteBadges notes={inherited} list="/runs" />
        </div>
      )}
      <RemarkList remarks={own.filter(({ kind }) => kind !== "tag")} reader={reader} remove={remove} />
    </section>
  );
}
