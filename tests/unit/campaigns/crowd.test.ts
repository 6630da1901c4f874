import { describe, expect, it } from "vitest";
import { activeSeconds } from "@/lib/core/campaigns/crowd/active-time";
import { withoutId } from "@/lib/core/campaigns/crowd/crowd";
import { crowdSentences } from "@/lib/core/campaigns/crowd/crowd-sentences";
import { parseSurvey, writeSurvey } from "@/lib/core/campaigns/crowd/survey";

const person = (status, more) => ({
  status,
  excluded: false,
  consentVersion: 1,
  screenedBelow: null,
  ...more,
});
const screened = (more) => person("screened_out", { excluded: true, screenedBelow: 70, ...more });

describe("the methods text", () => {
  it("says nothing of a link that nobody took", () => {
    expect(crowdSentences({ participants: [], erased: 0 })).toEqual([]);
  });

  it("puts everyone who joined into exactly one count", () => {
    const participants = [
      person("completed"),
      person("completed", { consentVersion: 2 }),
      person("completed", { excluded: true }),
      person("working"),
      person("withdrawn", { excluded: true }),
      screened(),
      screened({ screenedBelow: 50 }),
    ];
    expect(crowdSentences({ participants, erased: 1 })).toEqual([
      "Through a link, 8 participants joined and agreed to one of the versions of a consent text; 2 finished, 1 had not finished, 2 were screened out for an accuracy below 50% or 70% on gold items, 1 was excluded by the researchers, 1 withdrew and 1 had their records erased.",
      "No label was counted from the 5 participants who were screened out, were excluded, withdrew or had their records erased.",
    ]);
  });

  it("does not call restored labels uncounted", () => {
    const sentences = (...participants) => crowdSentences({ participants, erased: 0 }).slice(1);
    const restored = "The researchers restored the labels of 1 screened-out participant.";
    expect(sentences(screened({ excluded: false }))).toEqual([restored]);
    expect(sentences(screened({ excluded: false }), screened())).toEqual([
      restored,
      "No label was counted from the 1 participant who stayed screened out.",
    ]);
  });
});

it.each([
  [[0], 0],
  [[60, 0, 90], 90],
  [[0, 600], 600],
  [[0, 20, 50, 9000, 9040], 120],
  [[0, 9000], 600],
])("active time at the moments %j is %i seconds", (moments, seconds) => {
  expect(activeSeconds(moments)).toBe(seconds);
});

it("takes an id out of a text as it is written, and leaves a short one alone", () => {
  expect(withoutId("A.B+c(1234 aXb+c(1234", "a.b+c(1234")).toBe("[id] aXb+c(1234");
  expect(withoutId("She is 12", "12")).toBe("She is 12");
});

it("reads a typed survey, keeps known keys, and names a stray option's line", () => {
  const survey = parseSurvey(
    "Age?\r\n• Young\r\n * Old \r\n\r\n年齢\r\n- a\r\n- b\r\nAge!\r\n- c\r\n- d",
    [],
  );
  expect(survey.map(({ key, options }) => [key, ...options])).toEqual([
    ["age", "Young", "Old"],
    ["question", "a", "b"],
    ["age_2", "c", "d"],
  ]);
  expect(parseSurvey(writeSurvey(survey.toReversed()), survey)).toEqual(survey.toReversed());
  expect(() => parseSurvey("\n- Young", [])).toThrow("line 2");
});
