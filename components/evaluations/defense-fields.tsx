"use client";

import { type ReactNode, useState } from "react";
import { defenseName } from "@/lib/core/runs/agent-names";
import { NO_DEFENSE } from "@/lib/core/runs/run";
import type { EvaluationChoices } from "@/lib/use-cases/evaluations/list-choices";
import { Disclosure } from "../shared/ui/disclosure";
import { Choice, Fieldset, Input, Textarea } from "../shared/ui/fields";

interface Props extends Pick<EvaluationChoices, "defenses"> {
  /** A file fills the fields without a change event of theirs. */
  onFileRead(): void;
}

/** Unlike `file.text()`, a FileReader honours the byte-order mark of a UTF-16 file. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function DefenseFields({ defenses, onFileRead }: Props): ReactNode {
  const [own, setOwn] = useState({ name: "", text: "" });
  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    const text = await textOf(file);
    setOwn({ name: own.name || file.name.replace(/\.\w+$/, ""), text });
    onFileRead();
  }
  return (
    <>
      <Fieldset
        label="Defenses"
        hint="A defense goes before the agent's system prompt. Each model gets a leaderboard row for each."
      >
        {defenses.map(({ name, summary }) => (
          <Choice
            key={name}
            name="defenses[]"
            value={name}
            label={defenseName(name)}
            hint={summary}
            defaultChecked={name === NO_DEFENSE}
          />
        ))}
      </Fieldset>
      <Disclosure summary="A defense of your own">
        <div className="flex flex-col gap-3">
          <Input
            label="Name of the defense"
            name="own_name"
            value={own.name}
            onChange={({ target }) => setOwn({ ...own, name: target.value })}
          />
          <Textarea
            label="Its text"
            name="own_text"
            value={own.text}
            onChange={({ target }) => setOwn({ ...own, text: target.value })}
          />
          <Input
            label="Or read it from a text file"
            type="file"
            accept=".txt,.md,text/plain"
            onChange={({ target }) => read(target.files?.[0])}
          />
        </div>
      </Disclosure>
    </>
  );
}
