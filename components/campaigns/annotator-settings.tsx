import type { ReactNode } from "react";
import { plural } from "@/lib/core/shared/format";
import type { CampaignSettings } from "@/lib/use-cases/campaigns/view-settings";
import type { Action } from "../shared/ui/action";
import { ActionButton } from "../shared/ui/action-button";
import { ActionForm } from "../shared/ui/action-form";
import { Badge } from "../shared/ui/badge";
import { Disclosure } from "../shared/ui/disclosure";
import { Input, Select } from "../shared/ui/fields";

interface Props extends Pick<CampaignSettings, "members" | "others"> {
  id: number;
  put: Action;
  remove: Action;
  update: Action;
}

export function AnnotatorSettings({ id, members, others, put, remove, update }: Props): ReactNode {
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {members.map(({ name, standing, labels, quota, machine, exclusion }) => (
        <li key={name} className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2.5">
          <p className="wrap-anywhere min-w-0 flex-1 basis-40">
            <span className="font-medium">{name}</span> {standing !== "active" && <Badge>{standing}</Badge>}
            <span className="block text-muted text-xs">
              {plural(labels, "label")}
              {exclusion && `. ${exclusion}`}
            </span>
          </p>
          {standing === "active" && (
            <ActionForm
              action={put}
              input={{ id, name }}
              submit="Set quota"
              variant="secondary"
              inline
              success="Saved."
            >
              <input
                name="quota"
                aria-label={`Quota of ${name}`}
                placeholder="No limit"
                type="number"
                min={1}
                defaultValue={quota ?? undefined}
                className="control w-28"
              />
            </ActionForm>
          )}
          {(standing === "active" || standing === "disabled") && (
            <ActionButton action={remove} input={{ id, name }} variant="quiet" aria-label={`Remove ${name}`}>
              Remove
            </ActionButton>
          )}
          {standing === "removed" && (
            <ActionButton
              action={put}
              input={{ id, name, quota: quota ?? undefined }}
              aria-label={`Bring back ${name}`}
            >
              Bring back
            </ActionButton>
          )}
          {standing === "excluded" && (
            <ActionButton
              action={update}
              input={{ id, name, excluded: false }}
              aria-label={`Count ${name} again`}
            >
              Count again
            </ActionButton>
          )}
          {standing === "machine" && (
            <ActionButton
              action={update}
              input={{ id, name, machine: false }}
              aria-label={`${name} is not a machine`}
            >
              Not a machine
            </ActionButton>
          )}
          {standing !== "excluded" && labels > 0 && (
            <div className="w-full">
              <Disclosure summary="Stop counting these labels">
                <div className="flex flex-wrap items-end gap-3">
                  <ActionForm
                    action={update}
                    input={{ id, name, excluded: true }}
                    submit="Exclude"
                    variant="secondary"
                    inline
                  >
                    <Input name="reason" label={`Why exclude ${name}?`} maxLength={1000} />
                  </ActionForm>
                  {!machine && (
                    <ActionButton action={update} input={{ id, name, machine: true }}>
                      Mark as a machine
                    </ActionButton>
                  )}
                </div>
              </Disclosure>
            </div>
          )}
        </li>
      ))}
      <li className="p-4">
        {others.length === 0 ? (
          <p className="text-muted">There is nobody else to add. An admin invites more under People.</p>
        ) : (
          <ActionForm action={put} input={{ id }} submit="Add" variant="secondary" inline reset>
            <Select name="name" label="Another annotator" className="w-52">
              {others.map(({ name, role }) => (
                <option key={name} value={name}>
                  {role === "annotator" ? name : `${name} (${role})`}
                </option>
              ))}
            </Select>
            <Input
              name="quota"
              label="Their quota"
              placeholder="No limit"
              type="number"
              min={1}
              className="w-28"
            />
          </ActionForm>
        )}
      </li>
    </ul>
  );
}
