import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/shared/ui/button";
import { isJsonObject, type Json, type JsonObject } from "@/lib/core/shared/json";

interface Props<Value extends Json> {
  /** What a screen reader calls it, such as "OpenToDo items 3". */
  name: string;
  value: Value;
  onChange(value: Json): void;
}

/** Fields for any JSON value, which keep its shape: the apps' shapes are loose, so no fixed form fits them. */
export function ValueEditor({ name, value, onChange }: Props<Json>): ReactNode {
  if (Array.isArray(value)) return <ListEditor name={name} value={value} onChange={onChange} />;
  if (isJsonObject(value)) return <ObjectEditor name={name} value={value} onChange={onChange} />;
  if (typeof value === "boolean") {
    return (
      <input
        type="checkbox"
        aria-label={name}
        className="mt-2 size-4"
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  if (typeof value === "number") {
    return (
      <input
        type="number"
        step="any"
        aria-label={name}
        className="control"
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber || 0)}
      />
    );
  }
  return (
    <textarea
      aria-label={name}
      rows={1}
      className="control field-sizing-content min-h-9 w-full"
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function ListEditor({ name, value, onChange }: Props<Json[]>): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      {value.map((entry, index) => (
        <div key={index} className="flex items-start gap-1">
          <div
            className={isJsonObject(entry) ? "min-w-0 flex-1 rounded-md border p-2" : "flex min-w-0 flex-1"}
          >
            <ValueEditor
              name={`${name} ${index + 1}`}
              value={entry}
              onChange={(changed) => onChange(value.with(index, changed))}
            />
          </div>
          <Button
            variant="quiet"
            size="small"
            className="mt-1"
            aria-label={`Remove ${name} ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <X aria-hidden />
          </Button>
        </div>
      ))}
      <Button
        size="small"
        className="self-start"
        aria-label={`Add ${name}`}
        onClick={() => onChange([...value, blankLike(value.at(-1) ?? "")])}
      >
        <Plus aria-hidden /> Add
      </Button>
    </div>
  );
}

function ObjectEditor({ name, value, onChange }: Props<JsonObject>): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      {Object.entries(value).map(([key, field]) => (
        <div
          key={key}
          className={
            typeof field === "object" && field !== null ? "" : "grid grid-cols-[4.5rem_minmax(0,1fr)] gap-2"
          }
        >
          <p className="wrap-anywhere py-2 text-muted text-xs">{key.replaceAll("_", " ")}</p>
          <ValueEditor
            name={`${name} ${key}`}
            value={field}
            onChange={(changed) => onChange({ ...value, [key]: changed })}
          />
        </div>
      ))}
    </div>
  );
}

/** A new entry has the fields of the one before it. */
function blankLike(value: Json): Json {
  if (Array.isArray(value)) return value.slice(-1).map(blankLike);
  if (isJsonObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, blankLike(field)]));
  if (typeof value === "boolean") return false;
  return typeof value === "number" ? 0 : "";
}
