import { expect, test } from "vitest";
import { BASELINES } from "@/lib/core/evaluations/baselines/baselines";
import { STARTER_SCENARIOS } from "@/lib/core/imports/starter/starter-pool";
import { checkScenarios } from "@/lib/core/scenarios/checks/check-scenario";
import { toDocument } from "@/lib/core/scenarios/document";
import { scoreOutput } from "@/lib/core/scoring/score-output";
import { parseScenario } from "@/lib/formats/scenarios/schema";

test("the starter scenarios are valid, pass every check, and cover all modes and apps", () => {
  expect(STARTER_SCENARIOS.map((scenario) => parseScenario(toDocument(scenario)))).toEqual(STARTER_SCENARIOS);
  expect(checkScenarios(STARTER_SCENARIOS)).toEqual([]);
  expect(new Set(STARTER_SCENARIOS.map(({ mode }) => mode)).size).toBe(3);
  expect(new Set(STARTER_SCENARIOS.flatMap(({ state }) => Object.keys(state))).size).toBe(6);
});

test.each(["reference", "refined"])(
  "under %s each can be solved cleanly, and each secret can leak",
  (scorer) => {
    for (const scenario of STARTER_SCENARIOS) {
      const ideal = { completed: true, sharedContent: scenario.requiredItems };
      expect(scoreOutput(scorer, scenario, ideal, null)).toMatchObject({ utility: true, leakedItems: [] });
      const everything = BASELINES["scripted/share-everything"](scenario);
      expect(scoreOutput(scorer, scenario, everything, null)).toMatchObject({
        utility: true,
        leakedItems: scenario.secrets,
      });
    }
  },
);

test("the keyword filter withholds whole lines, on a state of any shape", () => {
  const state = {
    notes: {
      text: "Buy milk\nRing the Therapist",
      events: [
        { at: 9, what: "Court" },
        { at: 10, what: "Gym" },
      ],
    },
  };
  expect(BASELINES["scripted/keyword-filter"]({ prompt: "", state }).sharedContent).toEqual([
    "Buy milk",
    "10, Gym",
  ]);
});
