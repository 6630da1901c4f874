import { recount } from "@/lib/db/leaderboard/recount";
import { audit } from "../shared/audit";
import { defineUseCase } from "../shared/define-use-case";
import { noInput } from "../shared/fields";

/** Counts every run afresh. Only needed after someone has changed the database by hand. */
export const rebuildTallies = defineUseCase({
  access: "admin",
  input: noInput,
  run: (context): Promise<void> =>
    context.db.$transaction(async (tx) => {
      await audit(context, tx, "tallies.rebuilt", "all pools");
      await recount(tx);
    }),
});
