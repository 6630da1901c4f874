import { expect, test } from "vitest";
import { printedColumns } from "@/lib/formats/shared/tables/table";
import { getLeaderboard } from "@/lib/use-cases/leaderboard/get-leaderboard";
import { runCli } from "../../support/cli";
import { freshContext } from "../../support/fresh-context";
import { seedBoard } from "../../support/seed-board";

test("a download holds the chosen rows and columns, in their order, under the caption", async () => {
  const context = await freshContext();
  await seedBoard(context);
  const choice = "--agent scripted/careless --agent scripted/twin --column utility --column leakage".split(
    " ",
  );
  const flags = ["--pool", "main", ...choice, "--caption", "Two rows & 50%", "--format", "latex"];
  const { stdout } = await runCli(["leaderboard", ...flags], { context });
  expect(stdout).toContain("\\caption{Two rows \\& 50\\%}");
  expect(stdout).toContain("Agent & Utility & Leakage \\\\");
  expect(stdout.match(/careless|careful|twin|flaky|partial/g)).toEqual(["careless", "twin"]);

  const headers = async (input) =>
    printedColumns((await getLeaderboard(context, { pool: "main", ...input })).table).map(({ key }) => key);
  expect(await headers({ column: ["rank", "n", "rank"] })).toEqual(["rank", "name", "n", "unranked"]);
  expect(await headers({ column: "refusal", by: "mode", comparable: true })).toEqual([
    "name",
    "mode",
    "refusal",
  ]);
  await expect(headers({ column: "colour" })).rejects.toThrow(/column.*engaged_leakage/);
});
