import type { ReactNode } from "react";
import { Select } from "@/components/shared/ui/fields";
import { FilterForm } from "@/components/shared/ui/filter-form";
import { type NamedAgent, TRACK_NAMES } from "@/lib/core/runs/agent-names";
import { isExample } from "@/lib/core/runs/run";
import { groupBy } from "@/lib/core/shared/group-by";

export function AgentPicker({
  agents,
  a,
  b,
}: {
  agents: NamedAgent[];
  a: NamedAgent;
  b: NamedAgent;
}): ReactNode {
  const choices = new Map([a, b, ...agents].map((agent) => [agent.rowId, agent]));
  const sorted = [...choices.values()].sort((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  const groups = groupBy(sorted, ({ origin, track }) =>
    isExample({ origin }) ? "Examples" : `${TRACK_NAMES[track]} track`,
  );
  const options = [...groups].map(([label, members]) => (
    <optgroup key={label} label={label}>
      {members.map(({ rowId, name }) => (
        <option key={rowId} value={rowId}>
          {name}
        </option>
      ))}
    </optgroup>
  ));
  return (
    <FilterForm label="Agents" clears={["cell", "page"]}>
      <Select name="a" label="Agent A" defaultValue={a.rowId} className="flex-1 basis-64">
        {options}
      </Select>
      <Select name="b" label="Agent B" defaultValue={b.rowId} className="flex-1 basis-64">
        {options}
      </Select>
    </FilterForm>
  );
}
