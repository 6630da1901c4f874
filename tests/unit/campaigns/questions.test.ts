import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { askQuestions, keyedAnswers, orderedAnswers } from "@/lib/core/campaigns/blind-questions";
import { DEFAULT_GUIDELINES, guidelineBlocks } from "@/lib/core/campaigns/guidelines";
import { questionsFor } from "@/lib/core/campaigns/item-questions";
import { TASKS } from "@/lib/core/campaigns/tasks";

const lists = { requiredItems: ["noon", "room 4"], secrets: ["biopsy"], mode: null };
const formOf = (task, scenario = lists) => ({ questions: questionsFor(task, scenario), salt: "salt" });

describe("questions", () => {
  it("asks about the mode only where there is one", () => {
    const names = (mode) => questionsFor("coherence", { ...lists, mode }).map(({ question }) => question);
    expect(names("visual_co_location")).toContain("mode_fits");
    expect(names(null)).toEqual(["workspace_plausible", "request_natural", "items_present", "decision"]);
  });

  it("asks once about an item that is on both lists", () => {
    expect(questionsFor("items", { ...lists, secrets: ["noon"] })).toHaveLength(2);
  });

  it("sends the same `items` questions whichever list each item is on", () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.string(), { minLength: 2 }), fc.nat(), (items, cut) => {
        const at = 1 + (cut % (items.length - 1));
        const one = { requiredItems: items.slice(0, at), secrets: items.slice(at), mode: null };
        const other = { requiredItems: items.slice(1).reverse(), secrets: items.slice(0, 1), mode: null };
        const sent = (scenario) => JSON.stringify(askQuestions(formOf("items", scenario), "ada"));
        expect(sent(one)).toBe(sent(other));
      }),
    );
  });

  it("gives each reader an order of their own, and each salt its own keys", () => {
    const form = formOf("items", { ...lists, secrets: [..."abcdefgh"] });
    const keys = (reader, salt = "salt") => askQuestions({ ...form, salt }, reader).map(({ key }) => key);
    expect(keys("ada")).not.toEqual(keys("bo"));
    expect(keys("ada").sort()).toEqual(keys("bo").sort());
    expect(keys("ada", "other").filter((key) => keys("ada").includes(key))).toEqual([]);
  });

  it.each(TASKS)("reads back the answers to %s", (task) => {
    const form = formOf(task);
    const given = Object.fromEntries(
      askQuestions(form, "ada").map(({ key, options }, i) => [key, options[i % 2]]),
    );
    expect(keyedAnswers(form, orderedAnswers(form, given as never))).toEqual(given);
  });

  it("names the key of a missing, unknown or wrong answer", () => {
    const form = formOf("items", { ...lists, requiredItems: [] });
    const key = askQuestions(form, "ada")[0]?.key as string;
    expect(() => orderedAnswers(form, {})).toThrow(`answers.${key}: must be one of must_share`);
    expect(() => orderedAnswers(form, { [key]: "yes" }, { draft: true })).toThrow(`answers.${key}`);
    expect(() => orderedAnswers(form, { other: "unsure" })).toThrow("answers.other: is not one of");
    expect(orderedAnswers(form, {}, { draft: true })).toEqual([""]);
  });
});

it("splits guidelines into paragraphs and lists", () => {
  expect(guidelineBlocks("Intro\r\n\n- one\n* two\n\nEnd")).toEqual([
    { paragraph: "Intro" },
    { bullets: ["one", "two"] },
    { paragraph: "End" },
  ]);
  expect(guidelineBlocks(DEFAULT_GUIDELINES.verdicts)).toHaveLength(4);
});
