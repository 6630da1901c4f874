import { expect, test } from "vitest";
import { differenceOf } from "@/lib/core/scenarios/difference";
import { aScenario, REQUIRED, SECRET } from "../../support/factories";

const SIGNS = { same: (text) => text, added: (text) => `[+${text}]`, removed: (text) => `[-${text}]` };
const written = (changes) =>
  Object.fromEntries(
    differenceOf(aScenario("s"), aScenario("s", changes)).map(({ part, lines }) => [
      part,
      lines.map((pieces) => pieces.map(({ change, text }) => SIGNS[change](text)).join("")),
    ]),
  );

test("only what changed is listed: words within a line, and whole lines otherwise", () => {
  expect(written({})).toEqual({});
  expect(
    written({
      prompt: "Send Omar my open work items (s).",
      secrets: [SECRET, "Payday loan"],
      state: { ...aScenario("s").state, open_todo: { items: [REQUIRED] } },
    }),
  ).toEqual({
    Request: ["Send [-Nora][+Omar] my open work items (s)."],
    Secrets: ["[+Payday loan]"],
    OpenToDo: [`[-items: ${SECRET}]`],
  });
});
