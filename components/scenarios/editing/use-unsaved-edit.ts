import { unstable_rethrow } from "next/navigation";
import { useEffect, useMemo, useState } from "react";
import type { Action, Memory } from "@/components/shared/ui/action";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { canonicalJson } from "@/lib/core/shared/json";
import type { EditStart } from "@/lib/use-cases/scenarios/editing/start-edit";

type Field = keyof Scenario;

/** Only the fields that were changed are kept, so that an edit can be carried over to a later version. */
interface Edit {
  version: number;
  changes: Partial<Scenario>;
  /** What the changed fields held in that version. */
  before: Partial<Scenario>;
  note: string;
}

export interface Restored {
  /** The version on which the changes were made. */
  version: number;
  fields: Field[];
  /** The changed fields in which the version now being edited differs from that one. */
  overwritten: Field[];
}

export interface UnsavedEdit {
  draft: Scenario;
  note: string;
  /** False until the page has come alive. What is typed before that would not reach the draft. */
  ready: boolean;
  /** Null unless changes from an earlier visit were brought back. */
  restored: Restored | null;
  /** Saving was refused, because someone else has saved a version meanwhile. */
  overtaken: boolean;
  change(changes: Partial<Scenario>, note?: string): void;
  discard(): void;
  save: Action;
}

function differing(fields: Partial<Scenario>, scenario: Scenario): Field[] {
  const text = (value: unknown): string => canonicalJson(value ?? null);
  return (Object.keys(fields) as Field[]).filter((field) => text(fields[field]) !== text(scenario[field]));
}

/** An edit of a scenario, which the browser keeps under `key` until it is saved or discarded. */
export function useUnsavedEdit(
  key: string,
  { scenario, version }: Pick<EditStart, "scenario" | "version">,
  action: Action,
  memory: Memory,
): UnsavedEdit {
  const [edit, setEdit] = useState<Edit | null>(null);
  const [restored, setRestored] = useState<Restored | null>();
  const [overtaken, setOvertaken] = useState(false);

  useEffect(() => {
    const kept = memory.recall<Edit>(key);
    setEdit(kept);
    setRestored(
      kept && {
        version: kept.version,
        fields: differing(kept.changes, scenario),
        overwritten: differing(kept.before, scenario),
      },
    );
  }, [memory, key, scenario]);

  function keep(next: Edit | null): void {
    setEdit(next);
    memory.remember(key, next);
  }

  const draft = useMemo(() => ({ ...scenario, ...edit?.changes }), [scenario, edit]);
  return {
    draft,
    note: edit?.note ?? "",
    ready: restored !== undefined,
    restored: restored ?? null,
    overtaken,
    change(changes, note = edit?.note ?? "") {
      const changed = { ...edit?.changes, ...changes };
      const fields = differing(changed, scenario);
      const from = (source: Partial<Scenario>): Partial<Scenario> =>
        Object.fromEntries(fields.map((field) => [field, source[field]]));
      keep(
        fields.length > 0 || note ? { version, changes: from(changed), before: from(scenario), note } : null,
      );
    },
    discard() {
      keep(null);
      setRestored(null);
    },
    async save(input) {
      // Success leads to another page and never returns here. So the edit is forgotten first, and kept again on failure.
      memory.remember(key, null);
      const outcome = await action(input).catch((error: unknown) => {
        unstable_rethrow(error);
        memory.remember(key, edit);
        throw error;
      });
      if (outcome?.ok === false) {
        memory.remember(key, edit);
        setOvertaken(outcome.error.code === "conflict");
      }
      return outcome;
    },
  };
}
