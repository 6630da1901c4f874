import { type Command, Option } from "commander";
import { SCORER_NAMES, type ScorerName } from "@/lib/core/scoring/verdict";
import { formatCount, plural } from "@/lib/core/shared/format";
import { listVerdictChanges } from "@/lib/use-cases/scoring/list-verdict-changes";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import type { Context } from "@/lib/use-cases/shared/context";
import { jsonOption } from "../options";
import { printResult, showProgress } from "../output";
import { withContext } from "../with-context";

const BETWEEN_REPORTS = 50_000;

interface Options {
  scorer: ScorerName;
  pool?: string;
  json?: boolean;
}

export default function rescoreCommand(command: Command): void {
  command
    .addOption(
      new Option("--scorer <name>", "whose matcher scores the runs").choices(SCORER_NAMES).default("refined"),
    )
    .option("--pool <name>", "only the runs of this pool")
    .addOption(jsonOption())
    .action(async (options: Options) => {
      printResult(
        options,
        await withContext((context) => rescore(context, options)),
        ({ scored, compared, changed }) =>
          [
            `${plural(scored, "new verdict")} from the ${options.scorer} matcher.`,
            `${formatCount(changed)} of ${plural(compared, "counted run")} differ from their original verdict; /analysis/scorers says why.`,
            `See the result with: leakboard leaderboard --scorer ${options.scorer}`,
          ].join("\n"),
      );
    });
}

async function rescore(
  context: Context,
  { scorer, pool }: Options,
): Promise<{ scored: number; compared: number; changed: number }> {
  let scored = 0;
  for (let remaining = 1; remaining > 0; ) {
    const report = await rescoreRuns(context, { scorer, pool, limit: BETWEEN_REPORTS });
    scored += report.scored;
    remaining = report.remaining;
    if (remaining > 0) showProgress(`Scored ${formatCount(scored)}, ${formatCount(remaining)} to go`);
  }
  const { total } = await listVerdictChanges(context, { pool, to: scorer, limit: 1 });
  return { scored, compared: total.compared, changed: total.changed };
}
