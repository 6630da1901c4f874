import { z } from "zod";
import { type HistoryEntry, readHistory, versionNumbered } from "@/lib/db/scenarios/read-history";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { integer } from "@/lib/use-cases/shared/fields";

export interface History {
  versions: HistoryEntry[];
  to: HistoryEntry;
  /** Null where `to` is the first version. */
  from: HistoryEntry | null;
  /** Runs of other versions that show the agent the same as `to`, but were scored against other lists. */
  runsToRescore: number;
}

export const viewHistory = defineUseCase({
  access: "reader",
  input: z.object({ id: z.string(), from: integer.optional(), to: integer.optional() }),
  async run({ db }, input): Promise<History> {
    const versions = await readHistory(db, input.id);
    const to = input.to === undefined ? versions[0] : versionNumbered(versions, input.to);
    const from =
      input.from === undefined
        ? versions.find(({ number }) => number < to.number)
        : versionNumbered(versions, input.from);
    const rescorable = versions.filter(
      ({ viewHash, listsHash }) => viewHash === to.viewHash && listsHash !== to.listsHash,
    );
    return {
      versions,
      to,
      from: from ?? null,
      runsToRescore: rescorable.reduce((sum, { runs }) => sum + runs, 0),
    };
  },
});
