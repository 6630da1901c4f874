import { expect, test } from "vitest";
import { groupQuestions } from "@/lib/core/campaigns/annotating/question-groups";

/** Each is a question's name, and perhaps its listed item. */
const groupsOf = (...asked) =>
  groupQuestions(
    asked.map(([question, subject = null]) => ({ question, subject, text: `${question}?` })),
  ).map(({ heading, bySubject, start, questions }) => [heading, bySubject, start, questions.length]);

test("one question about many items is the heading of those items", () => {
  expect(groupsOf(["share", "a"], ["share", "b"], ["severity"], ["why"])).toEqual([
    ["share?", false, 0, 2],
    [null, false, 2, 1],
    [null, false, 3, 1],
  ]);
});

test("several questions about each item stand under that item", () => {
  expect(groupsOf(["revealed", "a"], ["share", "a"], ["who", "a"], ["share", "b"], ["who", "b"])).toEqual([
    ["revealed?", false, 0, 1],
    ["a", true, 1, 2],
    ["b", true, 3, 2],
  ]);
});
