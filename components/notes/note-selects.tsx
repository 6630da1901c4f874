import type { ReactNode } from "react";
import type { NoteFilters } from "@/lib/core/notes/note";
import { FilterSelect } from "../runs/filter-select";

interface Props {
  unit: "run" | "scenario";
  filters: NoteFilters;
  tags: string[];
}

/** Researchers' fields in a list's filters. */
export function NoteSelects({ unit, filters, tags }: Props): ReactNode {
  const ofVerdicts: [string, string][] = unit === "run" ? [["wrong_verdict", "Verdict marked wrong"]] : [];
  return (
    <>
      {(tags.length > 0 || filters.private_tag) && (
        <FilterSelect
          name="private_tag"
          label="Private tag"
          value={filters.private_tag}
          all="Any"
          options={tags.toSorted().map((tag) => [tag, tag])}
        />
      )}
      <FilterSelect
        name="noted"
        label="Notes"
        value={filters.noted}
        all="With or without"
        options={[
          ["any", "Any note"],
          ["none", "No note"],
          ["tag", "Tagged"],
          ["comment", "Commented"],
          ...ofVerdicts,
        ]}
      />
    </>
  );
}
