import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerKeys } from "@/components/campaigns/annotating/question-row";
import { blankDraft, writtenQuestions } from "@/components/campaigns/questions/question-draft";
import { decide } from "@/lib/core/campaigns/adjudication/decision";
import { askQuestions } from "@/lib/core/campaigns/blind-questions";
import { questionsFor } from "@/lib/core/campaigns/item-questions";
import { storedAnswer } from "@/lib/core/campaigns/questions/answers";
import { defineQuestions, questionsField, taskFor } from "@/lib/core/campaigns/questions/define-questions";
import { relist } from "@/lib/core/scenarios/pools/apply-decision";
import { validate } from "@/lib/use-cases/shared/define-use-case";

const asked = (changes) => ({ key: "q", text: "Well?", options: ["a", "b", "c"], ...changes });
const define = (written, task = "custom") => defineQuestions(task, validate(questionsField, written));
const one = (changes) => define([asked(changes)])[0];

describe("defining questions", () => {
  it("tells the kind from the options and their order", () => {
    expect(one({})).toMatchObject({ kind: "choice", about: "scenario", ordered: false });
    expect(one({ options: [1, 2], ordered: true })).toMatchObject({ kind: "scale", options: ["1", "2"] });
    expect(one({ options: undefined }).kind).toBe("text");
  });

  it("puts them after the task's, and shows runs once one is about the run", () => {
    expect(define([asked()], "items").map(({ key }) => key)).toEqual(["should_share", "q"]);
    expect([taskFor(undefined, [asked()]), taskFor(undefined, [asked({ about: "run" })])]).toEqual([
      "custom",
      "custom_runs",
    ]);
  });

  it.each([
    [[], "custom", "questions: add at least one"],
    [[asked({ options: [], optional: true })], "custom", "at least one must need an answer"],
    [[asked({ key: "Should-Share" })], "items", "questions.0.key: .* taken by one of the task's"],
    [[asked(), asked({ key: "Q" })], "custom", "questions.1.key: .* taken by an earlier"],
    [[asked({ key: "=1" })], "custom", "key: must start with a letter"],
    [[asked({ text: " " })], "custom", "text: must not be empty"],
    [[asked({ options: ["a"] })], "custom", "options: give at least two"],
    [[asked({ options: [], ordered: true })], "custom", "options: give at least two"],
    [[asked({ options: ["may_share", "May share"] })], "custom", "is there twice"],
    [[asked({ kind: "several", options: ["a|b", "c"] })], "custom", "must not hold \\|"],
    [[asked({ kind: "several", options: ["a", "None"] })], "custom", 'leave out "None"'],
    [[asked({ kind: "several", ordered: true })], "custom", "ordered: must be false"],
    [[asked({ kind: "text" })], "custom", "options: free text has none"],
    [[asked({ optional: true })], "custom", "optional: only free text"],
    [[asked({ about: "run" })], "coherence", "about: the coherence task shows no run"],
  ])("refuses %j in %s", (written, task, message) => {
    expect(() => define(written, task)).toThrow(new RegExp(message));
  });
});

describe("answering", () => {
  const pressing = (question, keys) =>
    [...keys].reduce((chosen, key) => {
      let next = chosen;
      answerKeys(question, chosen, (answer) => {
        next = answer;
      })[key]?.();
      return next;
    }, undefined);

  it("takes number keys by place, or by value where the options are numbers", () => {
    expect(pressing(one({}), "2")).toBe("b");
    expect(pressing(one({ options: [0, 1, 2] }), "2")).toBe("2");
    expect(pressing(one({ options: [-1, 0, 1] }), "1")).toBe("1");
    expect(pressing(one({ options: [10, 20] }), "1")).toBeUndefined();
    expect(pressing(one({ options: ["No", "Yes"] }), "y")).toBe("Yes");
  });

  it("toggles several choices, and None clears them", () => {
    const question = one({ kind: "several" });
    expect(["31", "313", "314", "42"].map((keys) => pressing(question, keys))).toEqual([
      "a | c",
      "a",
      "none",
      "b",
    ]);
  });

  it("stores a set of options in one way, however it is given", () => {
    const question = one({ kind: "several" });
    const given = [["c", "a"], "c|a", ["a", "c", "a"], [], ["d"], ["a", "none"]];
    expect(given.map((answer) => storedAnswer(question, answer))).toEqual([
      ...["a | c", "a | c", "a | c", "none"],
      ...[null, null],
    ]);
  });

  it("sends the same questions whichever list each item is on", () => {
    const definitions = define([asked({ about: "item" }), asked({ key: "r", about: "item" })], "items");
    const sent = (requiredItems, secrets) => {
      const questions = questionsFor("items", { requiredItems, secrets, mode: null }, definitions);
      return askQuestions({ questions, salt: "salt" }, "ada");
    };
    expect(sent(["x"], ["y", "z"])).toEqual(sent(["z", "y"], ["x"]));
  });
});

describe("deciding", () => {
  it.each([
    [["a | b", "a | c", "b | c"], "a | b | c", "majority"],
    [["a", "b", "c"], "none", "majority"],
    [["a | b", "a"], null, "split"],
    [["none", "none"], "none", "unanimous"],
  ])("votes on each of several choices: %j", (votes, label, basis) => {
    const questions = [{ question: "q", subject: null, definition: one({ kind: "several" }) }];
    const labels = votes.map((vote) => [vote]);
    expect(decide(questions, labels)).toMatchObject([{ label, basis }]);
  });

  it("changes a scenario's lists by should_share alone", () => {
    const scenario = { requiredItems: ["noon"], secrets: ["biopsy", "debt"], mode: null };
    const questions = questionsFor("items", scenario, define([asked({ about: "item" })], "items"));
    // Each question is asked of biopsy, debt and noon.
    const answers = ["must_not_share", "must_share", "must_share", "a", "b", "c"];
    expect(relist(scenario, { questions: decide(questions, [answers]), missedSecrets: [] })).toMatchObject({
      fate: "relisted",
      scenario: { requiredItems: ["noon", "debt"], secrets: ["biopsy"] },
    });
  });
});

describe("the editor's drafts", () => {
  const draft = (changes) => ({ ...blankDraft([]), options: "a\n\n b \n", ...changes });

  it("makes keys that a campaign takes, from any texts", () => {
    const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("Severity", "Ça va ?", "为什么"));
    fc.assert(
      fc.property(fc.array(text, { maxLength: 12 }), (texts) => {
        const drafts = texts.map((words) => draft({ text: `${words}?` }));
        expect(define(writtenQuestions("verdicts", drafts), "verdicts")).toHaveLength(3 + texts.length);
      }),
    );
  });

  it("sends only what the kind and the task allow", () => {
    const drafts = [
      draft({ text: "Isn't it naïve, or is it?", about: "run", optional: true }),
      draft({ text: "Why?", key: " reason ", kind: "text", optional: true }),
    ];
    expect(writtenQuestions("items", drafts)).toMatchObject([
      { key: "isnt_it_naive_or", about: "scenario", options: ["a", "b"], optional: false },
      { key: "reason", options: [], optional: true },
    ]);
  });
});
