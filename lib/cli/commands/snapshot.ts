import type { Command } from "commander";
import { plural } from "@/lib/core/shared/format";
import { frozenOn } from "@/lib/core/snapshots/snapshot";
import { changesRecord, snapshotRecord } from "@/lib/formats/snapshots/api";
import { asUnchecked } from "@/lib/use-cases/shared/define-use-case";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { listSnapshots, removeSnapshot } from "@/lib/use-cases/snapshots/manage-snapshots";
import { viewChanges } from "@/lib/use-cases/snapshots/view-changes";
import { jsonOption } from "../options";
import { printResult, table } from "../output";
import { readable, withBoardFilters, withFilters, withLayoutOptions } from "../views";
import { withContext } from "../with-context";

interface Options {
  json?: boolean;
  rngSeed?: number;
}

export default function snapshotCommand(command: Command): void {
  withLayoutOptions(withBoardFilters(withFilters(command.command("add <name>"))))
    .description("Freeze the leaderboard that these filters give")
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const input = asUnchecked({ ...options, name, rng_seed: options.rngSeed });
      const snapshot = await withContext((context) => addSnapshot(context, input));
      const held = `${plural(snapshot.agents.length, "row")} on ${plural(snapshot.size, "scenario")}`;
      printResult(
        options,
        snapshotRecord(snapshot),
        () => `Froze ${held} as "${snapshot.name}". Its hash is ${snapshot.hash}.`,
      );
    });

  command
    .command("list")
    .description("List the snapshots, the newest first")
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const snapshots = await withContext((context) => listSnapshots(context, {}));
      printResult(options, snapshots.map(snapshotRecord), () =>
        table(
          ["Snapshot", "Frozen on", "Pool", "Rows", "Hash"],
          snapshots.map((one) => [
            one.name,
            frozenOn(one),
            one.pool?.name ?? "All runs",
            String(one.agents.length),
            one.hash,
          ]),
        ),
      );
    });

  command
    .command("changes <name>")
    .description("Show what has changed since a snapshot was made")
    .addOption(jsonOption())
    .action(async (name: string, options: Options) => {
      const changes = await withContext((context) => viewChanges(context, { name }));
      printResult(options, changesRecord(changes), () =>
        [...changes.findings, "", readable(changes.table)].join("\n"),
      );
    });

  command
    .command("remove <name>")
    .description("Remove a snapshot. Its runs and scenarios stay")
    .action((name: string) => withContext((context) => removeSnapshot(context, { name })));
}
