"use client";

import { type ReactNode, useState } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionForm } from "@/components/shared/ui/action-form";
import { Choice, Fieldset, Input, Select } from "@/components/shared/ui/fields";

export function MergeForm({ pools, merge }: { pools: string[]; merge: Action }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = pools.filter((name) => ticked.includes(name));
  return (
    <ActionForm action={merge} input={{ pools: chosen }} submit="Merge the pools">
      <Fieldset label="Pools to merge" className="wrap-anywhere">
        {pools.map((name) => (
          <Choice
            key={name}
            label={name}
            checked={ticked.includes(name)}
            onChange={({ target }) =>
              setTicked(target.checked ? [...ticked, name] : ticked.filter((other) => other !== name))
            }
          />
        ))}
      </Fieldset>
      <Select label="Where they hold different versions of a scenario" name="prefer">
        <option value="">Stop, and say which</option>
        {chosen.map((name) => (
          <option key={name} value={name}>
            Prefer {name}
          </option>
        ))}
      </Select>
      <Input label="Name of the merged pool" name="name" required />
    </ActionForm>
  );
}
