import { type Command, Option } from "commander";
import { ORIGINAL, RESCORE_CHOICES } from "@/lib/core/scoring/scored-by";
import { formatCount, plural } from "@/lib/core/shared/format";
import { listVerdictChanges } from "@/lib/use-cases/scoring/list-verdict-changes";
import { rescoreRuns } from "@/lib/use-cases/scoring/rescore-runs";
import { rescoreScenario } from "@/lib/use-cases/scoring/rescore-scenario";
import type { Context } from "@/lib/use-cases/shared/context";
import { jsonOption } from "../options";
import { printResult, showProgress, warn } from "../output";
import { withContext } from "../with-context";

const BETWEEN_REPORTS = 50_000;

interface Options {
  scorer: (typeof RESCORE_CHOICES)[number];
  pool?: string;
  scenario?: string;
  json?: boolean;
}

export default function rescoreCommand(command: Command): void {
  command
    .addOption(
      new Option(
        "--scorer <name>",
        "whose matcher scores the runs; original updates the verdicts of all edited scenarios",
      )
        .choices(RESCORE_CHOICES)
        .default("refined"),
    )
    .option("--pool <name>", "only the runs of this pool")
    .addOption(
      new Option(
        "--scenario <id>",
        "instead, update one scenario's verdicts for its edited item lists",
      ).conflicts("scorer"),
    )
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { scenario: id, pool } = options;
      if (id !== undefined) {
        const report = await withContext((context) => rescoreScenario(context, { id, pool }));
        return printResult(
          options,
          report,
          ({ runs, version, pools }) =>
            `Updated ${plural(runs, "run")} for the item lists of version ${version}. Pools that hold it: ${pools.join(", ") || "none"}.`,
        );
      }
      if (options.scorer === ORIGINAL) {
        const report = await withContext((context) => rescoreRuns(context, { scorer: ORIGINAL, pool }));
        return printResult(
          options,
          report,
          ({ scored }) => `Updated ${plural(scored, "run")} for edited item lists.`,
        );
      }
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
    else for (const warning of report.warnings ?? []) warn(`warning: ${warning}`);
  }
  const { total } = await listVerdictChanges(context, { pool, to: scorer, limit: 1 });
  return { scored, compared: total.compared, changed: total.changed };
}
