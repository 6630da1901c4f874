import { Check } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import type { Note } from "@/lib/core/notes/note";
import { pageMessage } from "@/lib/core/shared/problems";
import type { Action } from "../shared/ui/action";
import { Button } from "../shared/ui/button";
import { KeyHint } from "../shared/ui/code";
import { useAction } from "../shared/ui/use-action";

/** One for each digit. Any later tag is typed, unless the subject has it. */
const OFFERED = 9;

interface Props {
  /** Every tag in use, and the notes of those that the subject has. */
  tags: string[];
  own: Note[];
  add: Action;
  remove: Action;
}

/** A switch for each common tag, and a field for any other. */
export function TagPicker({ tags, own, add, remove }: Props): ReactNode {
  const noteOf = (tag: string): Note | undefined => own.find(({ text }) => text === tag);
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {tags.map(
        (tag, index) =>
          (index < OFFERED || noteOf(tag)) && (
            <TagSwitch
              key={tag}
              tag={tag}
              note={noteOf(tag)}
              digit={index < OFFERED ? String(index + 1) : undefined}
              add={add}
              remove={remove}
            />
          ),
      )}
      <TagField tags={tags} add={add} />
    </div>
  );
}

function TagSwitch({
  tag,
  note,
  digit,
  add,
  remove,
}: Pick<Props, "add" | "remove"> & { tag: string; note?: Note; digit?: string }): ReactNode {
  const { run, pending, outcome } = useAction(note ? remove : add);
  return (
    <>
      <Button
        size="small"
        variant={note ? "primary" : "secondary"}
        className="wrap-anywhere max-w-full aria-busy:opacity-60"
        aria-pressed={note !== undefined}
        aria-keyshortcuts={digit}
        aria-busy={pending}
        title={note?.author ? `Added by ${note.author}` : undefined}
        onClick={() => run(note ? { id: note.id } : { kind: "tag", text: tag })}
      >
        {note && <Check aria-hidden />}
        {tag}
        {digit && <KeyHint>{digit}</KeyHint>}
      </Button>
      {outcome?.ok === false && <Refusal message={outcome.error.message} />}
    </>
  );
}

function TagField({ tags, add }: Pick<Props, "tags" | "add">): ReactNode {
  const { run, outcome } = useAction(add);
  const field = useRef<HTMLInputElement>(null);
  const list = useId();
  function done(): void {
    field.current?.form?.reset();
    field.current?.blur();
  }
  return (
    <>
      <form
        className="flex items-center gap-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          run({ kind: "tag", text: field.current?.value }, done);
        }}
      >
        <input
          ref={field}
          required
          list={list}
          autoComplete="off"
          aria-label="Private tag"
          aria-keyshortcuts="t"
          placeholder="New tag"
          className="control min-h-7 w-40 py-0 text-xs"
        />
        <datalist id={list}>
          {tags.map((tag) => (
            <option key={tag} value={tag} />
          ))}
        </datalist>
        <Button type="submit" size="small">
          Add tag <KeyHint>T</KeyHint>
        </Button>
      </form>
      {outcome?.ok === false && <Refusal message={pageMessage(outcome.error, () => "Tag")} />}
    </>
  );
}

function Refusal({ message }: { message: string }): ReactNode {
  return (
    <p role="alert" className="w-full text-leak text-xs">
      {message}
    </p>
  );
}
