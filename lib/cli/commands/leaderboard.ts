import { type Command, Option } from "commander";
import { INTERVAL_METHODS } from "@/lib/core/leaderboard/metrics/settings";
import { TRACKS } from "@/lib/core/runs/run";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { wholeNumber } from "../options";
import { warn } from "../output";
import { printTabulated, withViewOptions } from "../views";
import { withContext } from "../with-context";

export default function leaderboardCommand(command: Command): void {
  withViewOptions(command)
    .addOption(new Option("--by <grouping>", "one row for each agent and failure mode").choices(["mode"]))
    .addOption(new Option("--track <track>", "only this track").choices(TRACKS))
    .option("--defense <name>", "only this defense, or none")
    .addOption(
      new Option("--interval <method>", "how the 95% intervals are made (default: wilson)").choices(
        INTERVAL_METHODS,
      ),
    )
    .option("--rng-seed <n>", "seeds the bootstrap (default: 0)", wholeNumber())
    .addOption(new Option("--ranks", "add the ranks that each row may truly hold").conflicts("by"))
    .action(async (options: { json?: boolean; rngSeed?: number }) => {
      const input = asUnchecked({ ...options, rng_seed: options.rngSeed });
      const result = await withContext((context) => getLeaderboard(context, input));
      if (result.json.length === 0)
        warn("No runs match. Add some with `leakboard import` or `leakboard run`.");
      printTabulated(options, result);
    });
}
