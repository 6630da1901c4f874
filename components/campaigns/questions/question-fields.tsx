import type { ReactNode } from "react";
import { Choice, Input, Select, Textarea } from "@/components/shared/ui/fields";
import {
  ABOUT_NAMES,
  KIND_NAMES,
  QUESTION_KINDS,
  type QuestionKind,
} from "@/lib/core/campaigns/questions/question";
import type { Task } from "@/lib/core/campaigns/tasks";
import { aboutChoices, type QuestionDraft, type WrittenQuestion } from "./question-draft";

const OPTION_HINTS: Record<Exclude<QuestionKind, "text">, string> = {
  choice: "One on each line.",
  several: "One on each line. “None of these” is added.",
  scale: "One on each line, from lowest to highest.",
};

interface Props {
  task: Task;
  draft: QuestionDraft;
  written: WrittenQuestion;
  focused: boolean;
  onChange(change: Partial<QuestionDraft>): void;
}

/** The fields of one question. They have no names, since the editor sends all questions as one value. */
export function QuestionFields({ task, draft, written, focused, onChange }: Props): ReactNode {
  const { text, key, kind, options, optional } = draft;
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <Input
        label="Text"
        required
        maxLength={500}
        autoFocus={focused}
        value={text}
        onChange={({ target }) => onChange({ text: target.value })}
      />
      <div className="grid grid-cols-2 gap-3">
        <Select
          label="Answer"
          value={kind}
          onChange={({ target }) => onChange({ kind: target.value as QuestionKind })}
        >
          {QUESTION_KINDS.map((name) => (
            <option key={name} value={name}>
              {KIND_NAMES[name]}
            </option>
          ))}
        </Select>
        <Select
          label="Asked of"
          value={written.about}
          onChange={({ target }) => onChange({ about: target.value as WrittenQuestion["about"] })}
        >
          {aboutChoices(task).map((name) => (
            <option key={name} value={name}>
              {ABOUT_NAMES[name]}
            </option>
          ))}
        </Select>
      </div>
      {kind === "text" ? (
        <Choice
          label="It may be left empty"
          hint="Free text has no coefficient, and stays out of the bundle for the paper."
          checked={optional}
          onChange={({ target }) => onChange({ optional: target.checked })}
        />
      ) : (
        <Textarea
          label="Options"
          hint={OPTION_HINTS[kind]}
          required
          rows={Math.max(3, options.split("\n").length)}
          value={options}
          onChange={({ target }) => onChange({ options: target.value })}
        />
      )}
      <Input
        label="Key"
        hint="Its name in tables and exports."
        placeholder={written.key}
        maxLength={40}
        spellCheck={false}
        autoCapitalize="none"
        value={key}
        onChange={({ target }) => onChange({ key: target.value })}
      />
    </div>
  );
}
