import { type Command, Option } from "commander";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { warn } from "../output";
import { printTabulated, withBoardFilters, withLayoutOptions, withViewOptions } from "../views";
import { withContext } from "../with-context";

export default function leaderboardCommand(command: Command): void {
  withLayoutOptions(withBoardFilters(withViewOptions(command)))
    .addOption(new Option("--by <grouping>", "one row for each agent and failure mode").choices(["mode"]))
    .addOption(new Option("--ranks", "add the ranks that each row may truly hold").conflicts("by"))
    .action(async (options: { json?: boolean; rngSeed?: number; caption?: string }) => {
      const input = asUnchecked({ ...options, rng_seed: options.rngSeed });
      const result = await withContext((context) => getLeaderboard(context, input));
      if (result.json.length === 0)
        warn("No runs match. Choose other filters, or add runs with `leakboard import` or `leakboard run`.");
      printTabulated(options, result, options.caption ? [result.table.title, ""] : []);
    });
}
