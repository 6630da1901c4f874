import { expect, test } from "vitest";
import { describeScorer, isOldVersion, parseScorerKey, scorerKey } from "@/lib/core/scoring/scored-by";

test.each([
  ["refined", "refined", null, null, null, "refined matcher alone, no judge"],
  ["refined@1", "refined", 1, null, null, "refined matcher alone, no judge (scorer version 1)"],
  ["refined@2+a+b@x@1", "refined", 2, "a+b@x", "1", "refined scorer, judge a+b@x@1 (scorer version 2)"],
  ["reference+acme/judge@1", "reference", null, "acme/judge", "1", "reference scorer, judge acme/judge@1"],
  ["imported+judge@2024", "imported", null, "judge@2024", null, "As imported, judge judge@2024"],
  ["imported:Acme", "imported:Acme", null, null, null, "Acme's own verdicts"],
])(
  "the key %s is read, written back and described",
  (key, scorer, version, judge, judgePromptVersion, words) => {
    const scoredBy = { scorer, judge, judgePromptVersion };
    expect(parseScorerKey(key)).toEqual({ scoredBy, version });
    expect(scorerKey(scoredBy, version)).toBe(key);
    expect(describeScorer(key)).toBe(words);
  },
);

test("only a key that names a version since mended is old", () => {
  expect(
    ["refined@1", "refined@1+j@1", "refined@2", "refined", "reference+j@1"].filter(isOldVersion),
  ).toEqual(["refined@1", "refined@1+j@1"]);
});
