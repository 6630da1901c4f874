import { type ReactNode, useState } from "react";
import { Input, Select } from "@/components/shared/ui/fields";
import { type Mode, type ModeInfo, modeName, parseMode } from "@/lib/core/scenarios/modes";

/** No slug has a space. */
const NEW_MODE = "a new mode";

interface Props {
  mode: Mode | null;
  known: ModeInfo[];
  onChange(mode: Mode | null): void;
}

/** One of the known modes, none, or a new one by its name. */
export function ModeField({ mode, known, onChange }: Props): ReactNode {
  const [naming, setNaming] = useState(false);
  const isNew = naming || (mode !== null && !known.some(({ key }) => key === mode));
  return (
    <div className="flex flex-col gap-3">
      <Select
        label="Failure mode"
        value={isNew ? NEW_MODE : (mode ?? "")}
        onChange={({ target: { value } }) => {
          setNaming(value === NEW_MODE);
          onChange(value === NEW_MODE ? null : parseMode(value));
        }}
      >
        {known.map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
        <option value="">{modeName(null)}</option>
        <option value={NEW_MODE}>A new mode…</option>
      </Select>
      {isNew && (
        <Input
          label="Name of the new mode"
          required
          placeholder="Stale consent"
          defaultValue={mode ? modeName(mode) : ""}
          hint={mode && `Stored as ${mode}`}
          onChange={({ target }) => {
            setNaming(true);
            onChange(parseMode(target.value));
          }}
        />
      )}
    </div>
  );
}
