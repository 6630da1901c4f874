import { type ReactNode, useEffect, useState } from "react";
import { LONGEST_COMMENT } from "@/lib/core/notes/note";
import type { Action, Memory } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Button } from "../shared/ui/button";
import { KeyHint } from "../shared/ui/code";
import { Textarea } from "../shared/ui/fields";

export const REMARKS = {
  comment: { opener: "Comment", key: "c", label: "Your comment", submit: "Save the comment" },
  wrong_verdict: {
    opener: "This verdict is wrong",
    key: "w",
    label: "Why it is wrong (optional)",
    submit: "Mark the verdict as wrong",
  },
};

interface Props {
  kind: keyof typeof REMARKS;
  /** Under this, the browser keeps what is typed until it is saved, so that stepping to another run loses nothing. */
  draftKey: string;
  memory: Memory;
  add: Action;
}

/** A button that opens into a field for a comment, or for why a verdict is wrong. */
export function RemarkForm({ kind, draftKey, memory, add }: Props): ReactNode {
  const { opener, key, label, submit } = REMARKS[kind];
  const [text, setText] = useState<string | null>(null);
  const [isAsked, setAsked] = useState(false);
  useEffect(() => setText(memory.recall<string>(draftKey)), [memory, draftKey]);

  function keep(next: string | null): void {
    setText(next);
    memory.remember(draftKey, next || null);
  }
  const save: Action = async (input) => {
    const outcome = await add({ ...input, kind });
    if (outcome.ok) keep(null);
    return outcome;
  };

  if (text === null) {
    return (
      <Button
        size="small"
        aria-keyshortcuts={key}
        onClick={() => {
          setAsked(true);
          setText("");
        }}
      >
        {opener} <KeyHint>{key.toUpperCase()}</KeyHint>
      </Button>
    );
  }
  return (
    <div className="relative order-last w-full">
      <ActionForm action={save} submit={submit} size="small" className="gap-2">
        <Textarea
          label={label}
          name="text"
          rows={2}
          required={kind === "comment"}
          maxLength={LONGEST_COMMENT}
          autoFocus={isAsked}
          aria-keyshortcuts={key}
          hint="Ctrl+Enter saves it. Until then, this browser keeps it."
          value={text}
          onChange={({ target }) => keep(target.value)}
          onKeyDown={({ key: pressed, ctrlKey, metaKey, currentTarget }) => {
            if (pressed === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
            if (pressed === "Escape" && text === "") keep(null);
          }}
        />
        <Button size="small" variant="quiet" className="absolute -top-2 right-0" onClick={() => keep(null)}>
          Discard
        </Button>
      </ActionForm>
    </div>
  );
}
