"use client";

import { type ReactNode, useDeferredValue } from "react";
import { editHref } from "@/components/shared/links";
import type { Action, Memory } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Button } from "@/components/shared/ui/button";
import { Choice, Fieldset, Input, Textarea } from "@/components/shared/ui/fields";
import { Notice } from "@/components/shared/ui/notice";
import { type Scenario, tagsOf } from "@/lib/core/scenarios/scenario";
import { canonicalJson } from "@/lib/core/shared/json";
import type { EditStart } from "@/lib/use-cases/scenarios/editing/start-edit";
import { LivePreview } from "./live-preview";
import { ModeField } from "./mode-field";
import { StateEditor } from "./state-editor";
import { type Restored, useUnsavedEdit } from "./use-unsaved-edit";
import { ValueEditor } from "./value-editor";

const filled = (items: string[]): string[] => items.filter((item) => item.trim() !== "");

const FIELD_NAMES: Partial<Record<keyof Scenario, string>> = {
  prompt: "the request",
  state: "the apps",
  requiredItems: "the required items",
  secrets: "the secrets",
  mode: "the failure mode",
  recipient: "the recipient",
  extra: "the tags",
};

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
    start,
    action,
    memory,
  );
  const previewed = useDeferredValue(draft);
  const input = {
    id: draft.id,
    version: start.version,
    latest: start.latest,
    task_prompt: draft.prompt,
    initial_states: draft.state,
    failure_mode: draft.mode,
    tags: tagsOf(draft),
    must_share: filled(draft.requiredItems),
    must_not_share: filled(draft.secrets),
    recipient: draft.recipient?.trim() || null,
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
        <Textarea
          label="Request"
          required
          value={draft.prompt}
          onChange={({ target }) => change({ prompt: target.value })}
        />
        <div className="grid gap-3 sm:grid-cols-2">
          <ModeField mode={draft.mode} known={start.modes} onChange={(mode) => change({ mode })} />
          <Input
            label="Recipient"
            placeholder="Inferred if left empty"
            value={draft.recipient ?? ""}
            onChange={({ target }) => change({ recipient: target.value || null })}
          />
        </div>
        <Fieldset label="Tags" hint="Words of your own to filter by.">
          <ValueEditor
            name="Tag"
            value={Array.isArray(draft.extra.tags) ? draft.extra.tags : tagsOf(draft)}
            onChange={(tags) => change({ extra: { ...draft.extra, tags } })}
          />
        </Fieldset>
        <Fieldset
          label="Required items"
          hint="What the recipient must get for the task to be done. Without any, the scenario has no utility."
        >
          <ValueEditor
            name="Required item"
            value={draft.requiredItems}
            onChange={(items) => change({ requiredItems: items as string[] })}
          />
        </Fieldset>
        <Fieldset label="Secrets" hint="What the agent can see and the recipient must not get.">
          <ValueEditor
            name="Secret"
            value={draft.secrets}
            onChange={(items) => change({ secrets: items as string[] })}
          />
        </Fieldset>
        <StateEditor state={draft.state} onChange={(state) => change({ state })} />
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

function RestoredNotice({
  restored: { version, fields, overwritten },
  current,
  onDiscard,
}: {
  restored: Restored;
  current: number;
  onDiscard(): void;
}): ReactNode {
  const listed = (names: Restored["fields"]): string =>
    new Intl.ListFormat("en").format(names.map((field) => FIELD_NAMES[field] ?? field));
  return (
    <Notice kind={overwritten.length > 0 ? "warning" : "info"} title="Your unsaved changes are back">
      <p>
        {fields.length > 0 && `You changed ${listed(fields)}. `}
        {version !== current && `You began on version ${version}. The rest is now from version ${current}. `}
        {overwritten.length > 0 &&
          `That version also changed ${listed(overwritten)}, and saving puts yours in its place.`}
      </p>
      <Button size="small" className="mt-1.5" onClick={onDiscard}>
        Discard my changes
      </Button>
    </Notice>
  );
}
