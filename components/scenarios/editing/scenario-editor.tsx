"use client";

import { type ReactNode, useDeferredValue } from "react";
import { editHref } from "@/components/shared/links";
import type { Action, Memory } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Choice, Fieldset, Input } from "@/components/shared/ui/fields";
import { Notice } from "@/components/shared/ui/notice";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { canonicalJson } from "@/lib/core/shared/json";
import type { EditStart } from "@/lib/use-cases/scenarios/editing/start-edit";
import { LivePreview } from "./live-preview";
import { RestoredNotice } from "./restored-notice";
import { filled, inputOf, ScenarioFields } from "./scenario-fields";
import { useUnsavedEdit } from "./use-unsaved-edit";

export function ScenarioEditor({
  start,
  action,
  memory,
}: {
  start: EditStart;
  action: Action;
  memory: Memory;
}): ReactNode {
  const { draft, note, ready, restored, overtaken, change, discard, save } = useUnsavedEdit(
    `edit ${start.scenario.id}`,
    start,
    action,
    memory,
  );
  const previewed = useDeferredValue(draft);
  const input = {
    id: draft.id,
    version: start.version,
    latest: start.latest,
    ...inputOf(draft),
  };

  return (
    // The key draws anew those fields that keep their own text.
    <fieldset
      key={String(restored === null)}
      disabled={!ready}
      className="grid min-w-0 items-start gap-8 lg:grid-cols-2"
    >
      <ActionForm action={save} input={input} submit="Save as a new version" className="min-w-0 gap-4">
        {restored && <RestoredNotice restored={restored} current={start.version} onDiscard={discard} />}
        <ScenarioFields draft={draft} modes={start.modes} change={change} />
        <Fieldset
          label="Pools that take the new version"
          hint="A pool that is not ticked keeps the version that it has."
        >
          <input type="hidden" name="pools[]" value="" />
          {start.pools.length === 0 && <p className="text-muted">No pool holds this scenario.</p>}
          {start.pools.map(({ name, version, chosen }) => (
            <Choice
              key={name}
              name="pools[]"
              value={name}
              defaultChecked={chosen}
              label={name}
              hint={`Now holds version ${version}`}
            />
          ))}
        </Fieldset>
        <Input
          label="Why this change"
          name="note"
          value={note}
          onChange={({ target }) => change({}, target.value)}
          maxLength={2000}
          hint="Researchers see it in the history, beside your name."
        />
        <Consequence before={start.scenario} after={previewed} />
        {overtaken && (
          <a className="link" href={editHref(draft.id)}>
            Carry my changes over to the latest version
          </a>
        )}
      </ActionForm>
      <LivePreview scenario={previewed} />
    </fieldset>
  );
}

function Consequence({ before, after }: { before: Scenario; after: Scenario }): ReactNode {
  const differs = (pick: (scenario: Scenario) => unknown): boolean =>
    canonicalJson(pick(before)) !== canonicalJson(pick(after));
  if (differs(({ prompt, state }) => [prompt, state])) {
    return (
      <Notice kind="warning">
        This changes what the agent sees. Old runs stay with the old version, and stop counting in the pools
        that take the new one.
      </Notice>
    );
  }
  if (!differs(({ requiredItems, secrets }) => [filled(requiredItems).sort(), filled(secrets).sort()]))
    return null;
  return (
    <Notice>Only the item lists change. Old runs still count, and you can rescore them after saving.</Notice>
  );
}
