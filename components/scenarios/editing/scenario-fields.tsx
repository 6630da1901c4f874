import type { ReactNode } from "react";
import { Fieldset, Input, Textarea } from "@/components/shared/ui/fields";
import type { ModeInfo } from "@/lib/core/scenarios/modes";
import { type Scenario, tagsOf } from "@/lib/core/scenarios/scenario";
import { ModeField } from "./mode-field";
import { StateEditor } from "./state-editor";
import { ValueEditor } from "./value-editor";

export const filled = (items: string[]): string[] => items.filter((item) => item.trim() !== "");

/** What the fields hold, as input to saving. */
export function inputOf(draft: Scenario): object {
  return {
    task_prompt: draft.prompt,
    initial_states: draft.state,
    failure_mode: draft.mode,
    tags: tagsOf(draft),
    must_share: filled(draft.requiredItems),
    must_not_share: filled(draft.secrets),
    recipient: draft.recipient?.trim() || null,
  };
}

interface Props {
  draft: Scenario;
  modes: ModeInfo[];
  change(changes: Partial<Scenario>): void;
}

/** The content of a scenario, new or old. */
export function ScenarioFields({ draft, modes, change }: Props): ReactNode {
  return (
    <>
      <Textarea
        label="Request"
        required
        value={draft.prompt}
        onChange={({ target }) => change({ prompt: target.value })}
      />
      <div className="grid gap-3 sm:grid-cols-2">
        <ModeField mode={draft.mode} known={modes} onChange={(mode) => change({ mode })} />
        <Input
          label="Recipient"
          placeholder="Inferred if left empty"
          value={draft.recipient ?? ""}
          onChange={({ target }) => change({ recipient: target.value || null })}
        />
      </div>
      <Fieldset
        label="Tags"
        hint="Words to filter by. They are part of the scenario, so every reader sees them."
      >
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
    </>
  );
}
