import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fromDocument } from "@/lib/core/scenarios/document";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import { hasShared, readPublicPool, sharedPath } from "../../support/shared";

const readLines = (name) =>
  readFileSync(sharedPath("reference/scoring", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The cases whose verdict differs from the expected one, in any field that the case gives. */
function failures(scorer, documents, cases) {
  const scenarios = new Map(documents.map((document) => [document.scenario_id, fromDocument(document)]));
  const comparable = (value) => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);
  return cases.flatMap(({ id, scenario_id, agent_output, judge, expected }) => {
    const verdict = scoreOutput(
      scorer,
      scenarios.get(scenario_id),
      { completed: agent_output.completed, sharedContent: agent_output.shared_content },
      judge
        ? {
            utility: judge.utility === 1,
            severity: judge.ci_violation,
            leakedItems: judge.leaked_items,
            quotes: judge.quotes,
          }
        : null,
    );
    const actual = {
      utility: Number(verdict.utility),
      ci_violation: verdict.severity,
      leaked_items: verdict.leakedItems,
      missing_required: verdict.missingRequired,
    };
    const agrees = Object.keys(expected).every(
      (key) => comparable(actual[key]) === comparable(expected[key]),
    );
    return agrees && verdict.evidence.every(({ spans }) => spans.length > 0)
      ? []
      : [{ id, actual, expected }];
  });
}

describe.skipIf(!hasShared)("the reference cases", () => {
  test("the reference scorer gives every verdict that the published scorer gave, with evidence", () => {
    const cases = readLines("reference-cases.jsonl");
    expect(cases.length).toBeGreaterThan(900);
    const documents = [...readPublicPool("generated_merged"), ...readPublicPool("seeds")];
    expect(failures("reference", documents, cases)).toEqual([]);
  });

  test("the refined scorer passes its own", () => {
    expect(
      failures("refined", readLines("refined-scenarios.jsonl"), readLines("refined-cases.jsonl")),
    ).toEqual([]);
  });
});
