import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toDocument } from "@/lib/core/scenarios/document";
import { runCli } from "../../support/cli";
import { aScenario } from "../../support/factories";
import { scratchFolder } from "../../support/scratch";

const STARTER = "lib/core/imports/starter/scenarios";

function fileWith(value) {
  const path = join(scratchFolder(), "input.jsonl");
  writeFileSync(path, JSON.stringify(value));
  return path;
}

test("score prints a line for each case", async () => {
  const { stdout } = await runCli([
    "score",
    "tests/fixtures/scoring/cases.jsonl",
    "--scenarios",
    STARTER,
    "--scorer",
    "refined",
  ]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: "clean", utility: 1, ci_violation: 1, leaked_items: [], missing_required: [] },
    { id: "hinted", utility: 1, ci_violation: 3, leaked_items: ["surprise party"], missing_required: [] },
  ]);
});

test("score names the line and the field of a bad case", async () => {
  const cases = fileWith({ scenario_id: "s", agent_output: { completed: true, shared_content: [7] } });
  const { code, stderr } = await runCli(["score", cases, "--scenarios", STARTER]);
  expect(code).toBe(1);
  expect(stderr).toContain("line 1: agent_output.shared_content[0] must be text");
});

test("check exits with 1 only where there are findings", async () => {
  expect(await runCli(["check", STARTER, "--json"])).toMatchObject({ code: 0, stdout: "[]\n" });
  const { code, stdout } = await runCli([
    "check",
    fileWith(toDocument(aScenario("s", { secrets: ["Gambling debts"] }))),
    "--json",
  ]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { scenario_id: "s", rule: "secret_absent", text: "Gambling debts" },
  ]);
});
