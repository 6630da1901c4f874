import type { ReactNode } from "react";
import { Chips } from "@/components/runs/chips";
import { FilterSelect, ScenarioSelects } from "@/components/runs/filter-select";
import { APP_INFO, appName, RECORD_KEYS } from "@/lib/core/scenarios/apps/apps";
import { CHECK_RULE_KEYS, CHECK_RULES } from "@/lib/core/scenarios/checks/rules";
import type { ScenarioList } from "@/lib/use-cases/scenarios/list-scenarios";
import { href } from "../shared/links";
import { Input } from "../shared/ui/fields";
import { FilterForm } from "../shared/ui/filter-form";

export function ScenarioFilters({
  filters,
  choices,
  children,
}: Pick<ScenarioList, "filters" | "choices"> & { children?: ReactNode }): ReactNode {
  const { seed, ...others } = filters;
  return (
    <div className="flex flex-col gap-3">
      <FilterForm clears={["cursor", "snapshot"]} className="max-sm:grid max-sm:grid-cols-2">
        <Input
          type="search"
          name="q"
          label="Search"
          placeholder="Any text of a scenario"
          defaultValue={filters.q}
          className="col-span-2 sm:w-64"
        />
        <ScenarioSelects filters={filters} choices={choices} />
        <FilterSelect
          name="app"
          label="App"
          value={filters.app}
          all="Any"
          options={[...Object.values(APP_INFO).map(({ key }) => key), ...RECORD_KEYS].map((key) => [
            key,
            appName(key),
          ])}
        />
        <FilterSelect
          name="rule"
          label="Check finding"
          value={filters.rule}
          all="With or without"
          options={[
            ["any", "Any finding"],
            ...CHECK_RULE_KEYS.map((rule): [string, string] => [rule, CHECK_RULES[rule].name]),
          ]}
        />
        {children}
      </FilterForm>
      <Chips chips={seed ? [{ label: `Seed: ${seed}`, without: href("/scenarios", others) }] : []} />
    </div>
  );
}
