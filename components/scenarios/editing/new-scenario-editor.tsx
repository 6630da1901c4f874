"use client";

import { type ReactNode, useDeferredValue } from "react";
import type { Action, Memory } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Choice, Fieldset, Input } from "@/components/shared/ui/fields";
import { SEED_SEPARATOR, seedOf } from "@/lib/core/scenarios/scenario";
import type { NewStart } from "@/lib/use-cases/scenarios/editing/start-scenario";
import { LivePreview } from "./live-preview";
import { RestoredNotice } from "./restored-notice";
import { inputOf, ScenarioFields } from "./scenario-fields";
import { useUnsavedEdit } from "./use-unsaved-edit";

interface Props {
  start: NewStart;
  action: Action;
  memory: Memory;
}

/** The editor for a scenario that is not stored yet: an empty one, or a duplicate. */
export function NewScenarioEditor({ start, action, memory }: Props): ReactNode {
  const { original, version, modes, pools } = start;
  const { draft, note, ready, restored, change, discard, save } = useUnsavedEdit(
    original ? `duplicate ${original.id}` : "new scenario",
    start,
    action,
    memory,
  );
  const previewed = useDeferredValue(draft);
  const input = { ...inputOf(draft), ...(original && { from: original.id, from_version: version }) };

  return (
    // The key draws anew those fields that keep their own text.
    <fieldset
      key={String(restored === null)}
      disabled={!ready}
      className="grid min-w-0 items-start gap-8 lg:grid-cols-2"
    >
      <ActionForm action={save} input={input} submit="Save the scenario" className="min-w-0 gap-4">
        {restored && <RestoredNotice restored={restored} current={version} onDiscard={discard} />}
        <Input
          label="Scenario id"
          name="scenario_id"
          required
          spellCheck={false}
          placeholder="dentist_reminder"
          value={draft.id}
          onChange={({ target }) => change({ id: target.value })}
          hint={
            <span className="wrap-anywhere">
              {draft.id.includes(SEED_SEPARATOR)
                ? `Its seed is ${seedOf(draft.id)}. Clustered intervals treat the scenarios of one seed as alike.`
                : `It cannot be changed later. Name a variant of another scenario like this: seed${SEED_SEPARATOR}variant.`}
            </span>
          }
        />
        <ScenarioFields draft={draft} modes={modes} change={change} />
        {pools.length > 0 && (
          <Fieldset label="Pools that take it" hint="Only a pool that was picked or merged can be added to.">
            {pools.map(({ name, chosen }) => (
              <Choice key={name} name="pools[]" value={name} defaultChecked={chosen} label={name} />
            ))}
          </Fieldset>
        )}
        <Input
          label="A new pool for it"
          name="new_pool"
          placeholder="None"
          hint="Agents are evaluated on a pool. You can also put it into one later."
        />
        <Input
          label="Note for the history"
          name="note"
          value={note}
          onChange={({ target }) => change({}, target.value)}
          maxLength={2000}
          hint="Researchers see it beside your name."
        />
      </ActionForm>
      <LivePreview scenario={previewed} original={original ?? undefined} />
    </fieldset>
  );
}
