import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agreementByQuestion } from "@/lib/core/agreement/questions";
import { atPosition, byPosition, flagsOf } from "@/lib/core/campaigns/labels/reading";
import { labelsIn, readContent, spelled } from "../../support/label-files";
import { hasShared, readSharedJson, sharedPath } from "../../support/shared";

const table = (text) => `${text.replaceAll(" / ", "\n")}\n`;

test.each([
  ["item,rater,category,score / a,x,pets,1 / a,y,pets,2", { label: ["score"] }, "a|y|label|2"],
  ["item,rater,label,choice / a,x,p,p / a,y,p,q", { label: ["choice"] }, "a|y|label|q"],
  ["item,rater,answer,rude / a,x,Go,1 / a,y,Go,0 / b,x,Hi,0", { label: ["rude"] }, "a|y|rude|0"],
  ["id,post_id,rater,label / 1,a,x,p / 2,a,y,q", { item: ["post_id"] }, "a|y|label|q"],
  ["item,coder,reviewer,label / a,x,z,p / a,y,z,q", { annotator: "coder" }, "a|y|label|q"],
  ["item,nurse,label / a,x,p / a,y,q", { annotator: "nurse" }, "a|y|label|q"],
  ["coder,a,b / x,p,q / y,q,q", { raters_in_rows: true }, "a|y|label|q"],
  ["name,a,b / x,p,q / y,q,q", { raters_in_rows: true }, "a|y|label|q"],
  ["name,Rent,Debt / Ada,p,q / Bo,q,q / Cy,p,p", { raters_in_rows: true }, "Rent|Bo|label|q"],
  ["item,rater1,rater2,predicted / a,p,q,q / b,p,p,p", { raters: ["rater1", "rater2"] }, "a|rater2|label|q"],
  ["item,rater1,rater2,Words / a,1,2,40 / b,3,3,2", { raters: ["rater1", "rater2"] }, "a|rater2|label|2"],
  ["item,A Li,A Wu,B Li,B Wu / a,p,q,p,p", { raters: ["A Li", "A Wu", "B Li", "B Wu"] }, "a|A Wu|label|q"],
  ["id,Q1,Q2 / 7,p,q / 8,q,q / 9,p,p", { raters_in_rows: true }, "Q1|8|label|q"],
  [",a,b,c / x,p,q,p / y,q,q,p", { raters_in_rows: true }, "a|y|label|q"],
  ["item,x,y,genre / a,p,q,news / b,p,p,blog", { raters: ["x", "y"] }, "a|y|label|q"],
  ["item,x,y,difficulty / a,1,2,2 / b,3,3,1", { raters: ["x", "y"] }, "a|y|label|2"],
  ["item,rater1,rater2,stars / a,1,2,2 / b,3,3,1", { raters: ["rater1", "rater2"] }, "a|rater2|label|2"],
  ["item,user,x,y / a,u1,p,q / b,u2,p,p", { raters: ["x", "y"] }, "a|y|label|q"],
  ["item,participant,expert / a,1,2 / b,3,3", { raters: ["participant", "expert"] }, "a|expert|label|2"],
  ["item,ok_1,ok_2,fun_1,fun_2 / a,1,0,1,1", { raters: ["ok_1", "ok_2"] }, "a|ok_2|label|0"],
  ["item,cat,dog,owl / a,2,1,0 / b,0,3,0 / c,1,1,1", { raters: ["cat", "dog", "owl"] }, "a|dog|label|1"],
])("%s is refused, with the flags that settle it", async (text, mapping, label) => {
  await expect(readContent(table(text))).rejects.toThrow(flagsOf(mapping));
  expect(await labelsIn(table(text), mapping)).toContain(label);
});

test.each([
  ["item,rater,category,label / a,x,pets,p / a,y,pets,q", "a|y|label|q", ["category"]],
  ["item,rater,class,score / a,x,pets,1 / a,y,pets,2", "a|y|label|2", ["class"]],
  ["item,rater,rating,confidence,age / a,x,1,5,30 / a,y,2,4,40", "a|y|label|2", ["confidence", "age"]],
  ["item,user,annotator,label / a,u,x,p / a,u,y,q", "a|y|label|q", ["user"]],
  ["item,rater,match,same / a,x,p,p / a,y,q,p", "a|y|match|q", []],
  ["rater,question,label / x,a,p / y,a,q / x,b,p", "a|y|label|q", []],
  ["id,question,x,y / a,Is it far?,p,q / b,Is it red?,p,p", "a|y|label|q", ["question"]],
  ["item,x,y,match,gold_label / a,1,0,0,1 / b,1,1,1,1", "a|y|label|0", ["match", "gold_label"]],
  ["item,SD,JK / a,p,q / b,q,p", "a|SD|label|p", []],
  ["item,x,y,SD / a,1,2,0.71 / b,2,2,0", "a|y|label|2", ["SD"]],
  ["item,rater,score,order / a,x,1,1 / a,y,2,2 / b,x,1,2", "a|y|label|2", ["order"]],
  ["item,Ana At,Bo,Created At / a,1,2,9:00 / b,2,2,9:05", "a|Ana At|label|1", ["Created At"]],
  ["item,Ana Id,Bo / a,p,q / b,q,q", "a|Ana Id|label|p", []],
  ["item,x,y,Batch Id / a,1,2,1 / b,2,2,2", "a|y|label|2", ["Batch Id"]],
  ["Timestamp,Email Address,Item,Fine? / 1,x,a,p / 2,y,a,q / 3,x,b,p", "a|y|Fine?|q", ["Timestamp"]],
  ["item,x,y / a,x,y / b,y,y", "a|y|label|y", []],
  ["item,x,y / a,10.5,11 / b,20,22 / c,31,30 / d,44,41 / e,50,52 / f,66,61", "a|y|label|11", []],
  ["timestamp,rater1,rater2 / 0:01,p,q / 0:02,p,p", "0:01|rater2|label|q", []],
])("%s has one reading", async (text, label, leftOut) => {
  const file = await readContent(table(text));
  expect(spelled(file)).toContain(label);
  expect(file.readAs.left_out.map(({ column }) => column)).toEqual(leftOut);
});

test("the reading names every column once", async () => {
  const text = table("doc,system,who,fluent,true,text,note,spare / d,s,x,1,0,Hi,Odd,");
  const file = await readContent(text, { item: ["Doc", "@2"], annotator: "who", label: ["@4-5"] });
  expect(spelled(file)).toEqual(["d :: s|x|fluent|1", "d :: s|x|true|0"]);
  expect(file.readAs).toEqual({
    layout: "long",
    item: ["doc", "system"],
    annotator: "who",
    question: null,
    label: ["fluent", "true"],
    raters: [],
    raters_in_rows: false,
    comment: "note",
    rater_kind: null,
    left_out: [
      { column: "text", reason: "not needed" },
      { column: "spare", reason: "empty" },
    ],
  });
});

test.each([
  [{ label: ["tone"] }, "--label: no column is named “tone”. There are “item”, “x” and “y”."],
  [{ item: ["x"], raters: ["x", "y"] }, "“x” cannot be both --raters and --item."],
  [{ annotator: "x", raters: ["y"] }, "either a column for each annotator"],
])("a mapping that cannot hold is refused (%#)", async (mapping, message) => {
  await expect(readContent(table("item,x,y / a,p,p"), mapping)).rejects.toThrow(message);
});

test.each([
  ["item,x,y / a,1,None / b,2.0E+00,2", 3, "Read “None” as a missing label"],
  ["item,x,y / a,1,2 / b,2,2 / Average,1.5,2 / SD,0.7,0", 4, "Left out 2 summary rows"],
  ["name,Ada,Bo / rent,p,q / debt,q,q", 4, "Read each row as an item"],
  ["name,ada,bo / tell_bo_the_rent,p,q / tell_cy_the_debt,q,q", 4, "Read each row as an item"],
  ["item,rater1,rater2,Alice / a,1,3,2 / b,3,3,3", 6, "Counted “Alice” among the annotators"],
  ["item,rater1,rater2,alice / a,p,q,q / b,p,p,p", 6, "Counted “alice” among the annotators"],
  ["item,x,y / a,p,q / b,p,q", 4, "“x” and “y” have no label in common"],
  ["x,y,item / 1,2,a / 2,2,b / 1.5,2,Mean", 4, "Left out 1 summary row"],
  ["item,x,y / a,1,2 / b,2,2 / Mittel,1.5,2", 6, "Only the last item, “Mittel”, has fractions"],
  ["item,rater,label / a,x,p;q / a,y,q; p", 2, "count as different labels"],
  ["item,rater,label / a,x,1 / a,y,yes / b,x,0 / b,y,no", 4, "“x” has no label in common"],
])("%s is read with a warning", async (text, count, warning) => {
  const { labels, warnings } = await readContent(table(text));
  expect([labels.length, warnings]).toEqual([count, [expect.stringContaining(warning)]]);
});

test("None among words is a label, and an item can be called mean", async () => {
  expect(await labelsIn(table("item,x,y / a,None,mild / b,mild,mild"))).toContain("a|x|label|None");
  expect(await labelsIn(table("item,rater,label / kind,x,1 / mean,x,5"))).toContain("mean|x|label|5");
});

test("positions and flags are written so that they can be typed", () => {
  expect(byPosition([4, 0, 2, 3])).toEqual(["@1", "@3-5"]);
  expect([atPosition("@3-5", 5), atPosition("@3-6", 5), atPosition("@0", 5)]).toEqual([
    [2, 3, 4],
    null,
    null,
  ]);
  expect(flagsOf({ label: ["it's $(ok)"] })).toBe("--label 'it'\\''s $(ok)'");
});

test.skipIf(!hasShared)(
  "each reference file gives its values, or is refused until its flags are given",
  async () => {
    const { cases, must_warn_or_refuse } = readSharedJson("cases/labels/expected.json");
    const read = (file, mapping) => readContent(readFileSync(sharedPath("cases/labels", file)), mapping);
    for (const { file, question, ambiguous_without: flags = [], ...expected } of cases) {
      const mapping = {};
      for (const [flag, ...values] of flags
        .join(" ")
        .split("--")
        .slice(1)
        .map((part) => part.trim().split(" ")))
        mapping[flag.replaceAll("-", "_")] = flag === "annotator" ? values[0] : values.length === 0 || values;
      const unaided = await read(file).catch((error) =>
        error.code === "invalid_input" ? null : Promise.reject(error),
      );
      for (const { labels } of [await read(file, mapping), ...(unaided ? [unaided] : [])]) {
        const all = agreementByQuestion(labels);
        const { counts, krippendorff_alpha_nominal } =
          all.size > 1 ? all.get(question) : [...all.values()][0];
        expect(counts, file).toMatchObject({
          ratings: expected.labels,
          annotators: expected.annotators,
          items: expected.items,
        });
        expect(krippendorff_alpha_nominal.value, file).toBeCloseTo(expected.krippendorff_alpha_nominal, 3);
      }
    }
    for (const file of Object.keys(must_warn_or_refuse)) {
      const outcome = await read(file).catch((error) => error);
      expect(outcome.code === "invalid_input" || outcome.warnings.length > 0, file).toBe(true);
    }
  },
);
