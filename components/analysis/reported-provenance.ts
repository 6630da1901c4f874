import { ENGAGED_INFO, type EngagedDefinition } from "@/lib/core/leaderboard/metrics/definitions";
import type { PaperTable } from "@/lib/core/leaderboard/paper/notes";
import { paperProvenance } from "@/lib/formats/leaderboard/paper/tables";
import type { Provenance } from "@/lib/formats/shared/tables/table";

/** The source of a view that is drawn from a printed table, with what that table means by engaged. */
export function reportedProvenance(table: PaperTable, engaged: EngagedDefinition): Provenance {
  const { name, explanation } = ENGAGED_INFO[engaged];
  return [...paperProvenance(table), { label: "Engaged definition", value: `${name}. ${explanation}` }];
}
