import { Check } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { assignKeys, type Note } from "@/lib/core/notes/note";
import { pageMessage } from "@/lib/core/shared/problems";
import type { Action, Memory } from "../shared/ui/action";
import { Button } from "../shared/ui/button";
import { KeyHint } from "../shared/ui/code";
import { useAction } from "../shared/ui/use-action";

const KEYS = "tag keys";

interface Props {
  /** Every tag in use, and the notes of those that the subject has. */
  tags: string[];
  own: Note[];
  add: Action;
  remove: Action;
  memory: Memory;
}

/** A switch for each tag that has a key or is on the subject, and a field for any other. */
export function TagPicker({ tags, own, add, remove, memory }: Props): ReactNode {
  const [keys, setKeys] = useState(() => assignKeys([], tags));
  useLayoutEffect(() => {
    const assigned = assignKeys(memory.recall(KEYS) ?? [], tags);
    memory.remember(KEYS, assigned);
    setKeys(assigned);
  }, [memory, tags]);
  const noteOf = (tag: string): Note | undefined => own.find(({ text }) => text === tag);
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {[...new Set([...keys, ...own.map(({ text }) => text)])].map(
        (tag) =>
          tag !== null && (
            <TagSwitch
              key={tag}
              tag={tag}
              note={noteOf(tag)}
              digit={keys.includes(tag) ? String(keys.indexOf(tag) + 1) : undefined}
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
