"use client";

import { type ReactNode, useState } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Choice, Fieldset, Input, Textarea } from "@/components/shared/ui/fields";
import { Card } from "@/components/shared/ui/page";
import { PROLIFIC } from "@/lib/core/campaigns/crowd/crowd";
import { writeSurvey } from "@/lib/core/campaigns/crowd/survey";
import type { CrowdSettings } from "@/lib/use-cases/campaigns/crowd/view-crowd";

const SOURCES = {
  prolific: { label: "Prolific", hint: "Takes PROLIFIC_PID, STUDY_ID and SESSION_ID from the address." },
  other: { label: "Another platform", hint: "Takes an id from a parameter that you name." },
  open: {
    label: "Anyone with the link",
    hint: "Takes no id. One person can join again from another browser.",
  },
};

type Source = keyof typeof SOURCES;

function sourceOf(settings: CrowdSettings | null): Source {
  if (!settings || settings.id_parameter === PROLIFIC.idParameter) return "prolific";
  return settings.id_parameter ? "other" : "open";
}

interface Props {
  id: number;
  /** Null until the campaign has a link. */
  settings: CrowdSettings | null;
  save: Action;
}

export function CrowdForm({ id, settings, save }: Props): ReactNode {
  const [source, setSource] = useState(sourceOf(settings));
  const saved = source === sourceOf(settings) ? settings : null;
  const number = { type: "number", min: 1, className: "[&>input]:w-28" };
  const madeUp = settings ? undefined : "Made up if left empty";
  return (
    <ActionForm
      action={(values) => {
        const { source: _onlyForTheForm, ...input } = values as { source?: Source };
        return save(input);
      }}
      input={{ id }}
      submit={settings ? "Save" : "Make the link"}
      success="Saved."
      className="max-w-3xl"
    >
      <Card className="flex flex-col gap-3">
        <Fieldset label="Where people come from">
          {(Object.keys(SOURCES) as Source[]).map((name) => (
            <Choice
              key={name}
              type="radio"
              name="source"
              checked={source === name}
              onChange={() => setSource(name)}
              {...SOURCES[name]}
            />
          ))}
        </Fieldset>
        {source === "prolific" && <input type="hidden" name="id_parameter" value={PROLIFIC.idParameter} />}
        {source === "other" && (
          <Input
            name="id_parameter"
            label="Parameter with the id"
            placeholder="workerId"
            required
            defaultValue={saved?.id_parameter ?? ""}
            className="max-w-xs"
          />
        )}
        <div className="grid gap-3 sm:grid-cols-2">
          <Input
            name="cap"
            label="Most people"
            hint="Everyone who consents takes a place, for good."
            required
            defaultValue={settings?.cap}
            {...number}
          />
          <Input
            name="quota"
            label="Items each"
            hint="Besides practice and gold. Empty for no limit."
            defaultValue={settings?.quota ?? ""}
            {...number}
          />
        </div>
      </Card>
      <Card className="flex flex-col gap-3">
        <Textarea
          name="consent"
          label="Consent text"
          hint={`As your ethics board approved it. ${settings ? `This is version ${settings.consent_version}; a change makes a new one.` : "Each person's consent is recorded with its version."}`}
          rows={8}
          required
          defaultValue={settings?.consent}
        />
        <Textarea
          name="survey"
          label="Survey"
          hint="Optional. A line for each question, then a line for each option, after a dash. People may leave any question out."
          placeholder={"How old are you?\n- Under 40\n- 40 or over"}
          rows={5}
          defaultValue={writeSurvey(settings?.survey ?? [])}
        />
      </Card>
      <Card className="grid gap-3 sm:grid-cols-2">
        <Input
          name="gold_threshold"
          label="Screen out below (%)"
          hint="Of right answers on gold items. Empty for no screening."
          max={100}
          defaultValue={settings?.gold_threshold ?? ""}
          {...number}
        />
        <Input
          name="gold_minimum"
          label="After this many gold items"
          hint="It is checked again after each later one."
          defaultValue={settings?.gold_minimum ?? 2}
          {...number}
        />
      </Card>
      <Card className="grid gap-3 sm:grid-cols-3">
        <Input
          key={`completion ${settings?.completion_code}`}
          name="completion_code"
          label="Completion code"
          placeholder={madeUp}
          defaultValue={settings?.completion_code}
        />
        <Input
          key={`screen-out ${settings?.screen_out_code}`}
          name="screen_out_code"
          label="Screen-out code"
          placeholder={madeUp}
          defaultValue={settings?.screen_out_code}
        />
        <Input
          name="decline_code"
          label="No-consent code"
          placeholder="None"
          defaultValue={settings?.decline_code ?? ""}
        />
        <Input
          key={source}
          name="redirect"
          label="Address to return to"
          hint="The code takes the place of {code}. Empty to show the code alone."
          defaultValue={saved ? (saved.redirect ?? "") : source === "prolific" ? PROLIFIC.redirect : ""}
          className="sm:col-span-3"
        />
      </Card>
    </ActionForm>
  );
}
