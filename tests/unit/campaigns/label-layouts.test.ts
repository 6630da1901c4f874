import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readLabelFiles } from "@/lib/formats/campaigns/labels/read-labels";
import { csvText } from "@/lib/formats/shared/tables/to-csv";
import { jsonLines, labelsIn, readContent, spelled } from "../../support/label-files";
import { workbook } from "../../support/workbook";

/** One synthetic study, which each tool exports in its own way. */
const STUDY = [
  ["t1", "ann", "warm"],
  ["t1", "ben", "warm"],
  ["t2", "ann", "cold"],
  ["t2", "ben", "warm"],
  ["t3", "ann", "cold"],
  ["t3", "ben", "cold"],
];
const ITEMS = ["t1", "t2", "t3"];
const PEOPLE = ["ann", "ben"];
const as = (question) => STUDY.map(([item, who, label]) => `${item}|${who}|${question}|${label}`);
const rows = (header, row) => csvText([header.split(","), ...STUDY.map((label) => row(...label))]);
const by = (person) => STUDY.filter(([, who]) => who === person);
const on = (id) => STUDY.filter(([item]) => item === id);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const eachPerson = (path, text) => Object.fromEntries(PEOPLE.map((who) => [path(who), text(by(who), who)]));
const MTURK = "HITId,Title,WorkerId,AssignmentStatus,WorkTimeInSeconds,Input.text";
const hit = (item, who) => [item, "Rate it", who, "Submitted", who.charCodeAt(0), `Text of ${item}`];
const responses = (item, extra) => on(item).map(([, user_id, value]) => ({ user_id, ...extra(value) }));

test.each([
  [
    "mturk",
    "tone",
    rows(`${MTURK},Answer.tone,Answer.comments,Approve,Reject`, (item, who, label) => [
      ...hit(item, who),
      label,
      who,
    ]),
  ],
  ["mturk", "tone", rows(`${MTURK},Answer.tone.label`, (item, who, label) => [...hit(item, who), label])],
  [
    "mturk",
    "tone",
    rows(`${MTURK},Answer.tone.cold,Answer.tone.warm`, (item, who, label) => [
      ...hit(item, who),
      `${label === "cold"}`,
      `${label === "warm"}`,
    ]),
  ],
  [
    "mturk",
    "tone",
    rows(`${MTURK},Answer.taskAnswers`, (item, who, label) => [
      ...hit(item, who),
      JSON.stringify([{ tone: { cold: label === "cold", warm: label === "warm" } }]),
    ]),
  ],
  [
    "potato",
    "tone",
    rows(
      "user,instance_id,displayed_text,tone:::warm,tone:::cold,why:::text_box,span_annotation:::name",
      (item, who, label) => [
        who,
        item,
        "Hi",
        label === "warm" ? "1.0" : "",
        label === "cold" ? "2.0" : "",
        who,
        "[]",
      ],
    ),
  ],
  [
    "potato",
    "tone",
    rows("instance_id,user_id,tone.warm,tone.cold", (item, who, label) => [
      item,
      who,
      label === "warm" ? "warm" : "",
      label === "cold" ? "cold" : "",
    ]),
  ],
  [
    "potato",
    "tone",
    jsonLines(
      STUDY.map(([instance_id, user_id, label]) => ({
        user_id,
        instance_id,
        label_annotations: { tone: { [label]: "true" } },
        span_annotations: [],
      })),
    ),
  ],
  [
    "potato",
    "tone",
    jsonLines(
      STUDY.map(([instance_id, user_id, label]) => ({
        instance_id,
        user_id,
        labels: { tone: { [label]: label } },
        spans: {},
      })),
    ),
  ],
  [
    "potato",
    "tone",
    zip(
      eachPerson(
        (who) => `out/${who}/annotated_instances.jsonl`,
        (own) =>
          jsonLines(own.map(([id, , label]) => ({ id, label_annotations: { tone: { [label]: "true" } } }))),
      ),
    ),
  ],
  [
    "potato",
    "tone",
    zip(
      eachPerson(
        (who) => `${who}/user_state.json`,
        (own, user_id) =>
          JSON.stringify({
            user_id,
            instance_id_to_label_to_value: Object.fromEntries(
              own.map(([item, , name]) => [item, [[{ schema: "tone", name }, "true"]]]),
            ),
          }),
      ),
    ),
  ],
  [
    "label_studio_table",
    "tone",
    rows("annotation_id,annotator,id,lead_time,source,tone,text", (item, who, label) => [
      item + who,
      who,
      item,
      who.charCodeAt(0),
      "mail",
      label,
      `Text of ${item}`,
    ]),
  ],
  [
    "label_studio_table",
    "tone",
    STUDY.map(([id, annotator, label]) => ({
      id,
      annotator,
      annotation_id: id + annotator,
      tone: { choices: [label] },
      names: [{ start: 0, end: 2, labels: ["x"] }],
    })),
  ],
  [
    "argilla",
    "tone",
    ITEMS.map((id) => ({
      id,
      fields: { text: "Hi" },
      suggestions: { tone: { value: "cold" } },
      responses: { tone: responses(id, (value) => ({ value })) },
    })),
  ],
  [
    "argilla",
    "tone",
    ITEMS.map((id) => ({
      id,
      "tone.responses": on(id).map(([, , label]) => label),
      "tone.responses.users": PEOPLE,
      "tone.suggestion": "cold",
    })),
  ],
  [
    "argilla",
    "tone",
    {
      id: ITEMS,
      "tone.responses": ITEMS.map((id) => on(id).map(([, , label]) => label)),
      "tone.responses.users": ITEMS.map(() => PEOPLE),
    },
  ],
  [
    "argilla",
    "tone",
    csvText([
      ["id", "tone.responses", "tone.responses.users", "tone.responses.status"],
      ...ITEMS.map((id) => [
        id,
        `[${on(id)
          .map(([, , label]) => `'${label}'`)
          .join(" ")} 'cold']`,
        "['ann', 'ben', 'cy']",
        "['submitted', 'submitted', 'draft']",
      ]),
    ]),
  ],
  [
    "argilla",
    "tone",
    jsonLines(
      ITEMS.map((external_id) => ({
        external_id,
        responses: responses(external_id, (value) => ({ status: "submitted", values: { tone: { value } } })),
      })),
    ),
  ],
  [
    "doccano",
    "label",
    zip(
      eachPerson(
        (who) => `${who}.jsonl`,
        (own) => jsonLines(own.map(([id, , label]) => ({ id, text: "Hi", label: [label], Comments: [] }))),
      ),
    ),
  ],
  [
    "doccano",
    "label",
    zip({
      ...eachPerson(
        (who) => `${who}.csv`,
        (own) =>
          csvText([
            ["id", "text", "label", "Comments"],
            ...own.map(([id, , label]) => [id, "Hi", label, ""]),
          ]),
      ),
      "admin.csv": "id,text,label,Comments\nt1,Hi,,\n",
    }),
  ],
  [
    "long",
    "label",
    jsonLines(
      ITEMS.map((id) => ({
        id,
        text: "Hi",
        annotations: on(id).map(([, user, label]) => ({ id: 9, user, label })),
      })),
    ),
  ],
  [
    "nested",
    "label",
    Object.fromEntries(
      PEOPLE.map((who) => [who, Object.fromEntries(by(who).map(([item, , label]) => [item, label]))]),
    ),
  ],
  [
    "per_annotator",
    "tone",
    zip({
      ...eachPerson(
        (who) => `round/${who}.csv`,
        (own) => csvText([["item", "tone"], ...own.map(([item, , label]) => [item, label])]),
      ),
      "__MACOSX/round/._ann.csv": "\0",
      "read me.md": "Hello",
    }),
  ],
  [
    "long",
    "tone",
    zip(
      eachPerson(
        (who) => `${who}.csv`,
        (own) =>
          csvText([
            ["item", "annotator", "question", "label"],
            ...own.map(([item, , label]) => [item, "", "tone", label]),
          ]),
      ),
    ),
  ],
  [
    "wide",
    "label",
    zip(
      eachPerson(
        (who) => `sheet of ${who}.csv`,
        (own, who) => csvText([["item", who], ...own.map(([item, , label]) => [item, label])]),
      ),
    ),
  ],
])("%s gives the study's labels (%#)", async (layout, question, content) => {
  const file = await readContent(content);
  expect([file.readAs.layout, spelled(file)]).toEqual([layout, as(question)]);
});

test("several paths are a file for each annotator, and a contradiction names its file", async () => {
  const files = (...texts) =>
    texts.map((text, index) => ({ name: `in/${PEOPLE[index]}.csv`, bytes: Buffer.from(text) }));
  const read = await readLabelFiles(files("text,Label\nHi,a\nBye,b\n", "label,text\nb,Bye\nb,Hi\n"), {});
  expect(spelled(read)).toEqual(["Bye|ann|label|b", "Bye|ben|label|b", "Hi|ann|label|a", "Hi|ben|label|b"]);
  await expect(readLabelFiles(files("id,label\n1,a\n", "id,label\n1,a\n1,b\n"), {})).rejects.toThrow(
    "line 3 of in/ben.csv",
  );
});

describe("MTurk", () => {
  test("work that is rejected, or marked to be, is left out", async () => {
    const file = await readContent(
      "HITId,WorkerId,AssignmentStatus,Answer.ok,Approve,Reject\nh,a,Approved,1\nh,b,Rejected,0\nh,c,Submitted,0,,Too fast\n",
    );
    expect([spelled(file), file.warnings]).toEqual([["h|a|ok|1"], ["Left out 2 rejected assignments."]]);
  });

  test("numbered answers to numbered inputs can be items or questions", async () => {
    const text = "HITId,WorkerId,Input.t1,Input.t2,Answer.ok1,Answer.ok2\nh,a,Hi,Bye,1,0\n";
    await expect(readContent(text)).rejects.toThrow(
      "--raters-in-rows --label Answer.ok1 Answer.ok2, or --label",
    );
    expect(await labelsIn(text, { raters_in_rows: true })).toEqual([
      "h :: ok1|a|label|1",
      "h :: ok2|a|label|0",
    ]);
    expect(await labelsIn(text, { label: ["ok2"] })).toEqual(["h|a|ok2|0"]);
  });
});

describe("surveys", () => {
  const names = ["StartDate", "Status", "Finished", "ResponseId", "Q1", "Q2", "Q3", "Q4_TEXT"];
  const texts = [
    "Start Date",
    "Response Type",
    "Finished",
    "Response ID",
    "Do you consent?",
    "May Ida be told?",
    "May the bank know?",
    "Why?",
  ];
  const ids = ["startDate", "status", "finished", "_recordId", "QID1", "QID2", "QID3", "QID4_TEXT"];
  const answers = [
    ["2026-01-01", "Survey Preview", "True", "R_0", "Yes", "No", "No", "test"],
    ["2026-01-02", "IP Address", "True", "R_a", "Yes", "Yes", "No", "No"],
    ["2026-01-03", "IP Address", "False", "R_b", "Yes", "No", "-99", ""],
  ];

  test.each([
    ["CSV", csvText([names, texts, ids.map((ImportId) => JSON.stringify({ ImportId })), ...answers])],
    ["a workbook, which lacks the third header", workbook({ Sheet0: [names, texts, ...answers] })],
  ])("Qualtrics as %s", async (_, content) => {
    const file = await readContent(content);
    expect(spelled(file)).toEqual(["Q2|R_a|label|Yes", "Q2|R_b|label|No", "Q3|R_a|label|No"]);
    expect(file.warnings).toEqual([
      "Not read as items: “Q1”.",
      "Left out 1 response from previews, tests or spam.",
      "Counted the answers of 1 unfinished response.",
    ]);
  });

  test("Google Forms, with addresses, a quiz's score and one question asked twice", async () => {
    const file = await readContent(
      "Timestamp,Email Address,Score,Your age,Is it fine?,Is it fine?\n1/2/2026 9:00,a@x.org,1 / 2,31,4,5\n1/2/2026 9:00,b@x.org,0 / 2,5,2,\n",
    );
    expect(spelled(file)).toEqual([
      "Is it fine? (2)|a@x.org|label|5",
      "Is it fine?|a@x.org|label|4",
      "Is it fine?|b@x.org|label|2",
    ]);
  });

  test.each([
    [
      "Is 1 rude?,Is 1 true?,Is 2 rude?,Is 2 true?",
      "y,n,y,n",
      "n,n,y,y",
      "--label 'Is 1 rude?' 'Is 2 rude?'",
    ],
    [
      "Tell Ida?,Tell the bank?,Your field of work",
      "y,n,law",
      "n,y,art",
      "--label 'Tell Ida?' 'Tell the bank?'",
    ],
  ])("columns that ask different things are not pooled (%#)", async (header, first, second, flags) => {
    await expect(readContent(`Timestamp,${header}\n1,${first}\n2,${second}\n`)).rejects.toThrow(flags);
  });
});

test("a form's consent, participant id, age range and closing question are no items", async () => {
  const header = "Timestamp,Participant Consent , Please enter your assigned participant ID:,Age Range";
  const text = `${header},Share? [rent],Do you have any additional comments or suggestions?\n9:00,I understand,1,18-24,2,Nope\n9:01,I understand,2,25-34,1\n`;
  expect(await labelsIn(text)).toEqual(["Share? [rent]|9:00|label|2", "Share? [rent]|9:01|label|1"]);
});

test.each([{ Comments: [] }, {}])(
  "doccano's spans are refused, though a member marked none (%#)",
  async (rest) => {
    const file = (label) => jsonLines([1, 2].map((id) => ({ id, text: "Hi", label, ...rest })));
    const files = {
      "admin.jsonl": file([]),
      "ann.jsonl": file([[0, 2, "X"]]),
      "ben.jsonl": file([[0, 1, "X"]]),
    };
    await expect(readContent(zip(files))).rejects.toThrow("only marked regions");
  },
);

test("Argilla's nested records do not mark drafts, and a pending one warns of that", async () => {
  const record = (status) => [
    { id: "t1", status, responses: { tone: responses("t1", (value) => ({ value })) } },
  ];
  expect((await readContent(record("pending"))).warnings).toEqual([expect.stringContaining("drafts")]);
  expect((await readContent(record("completed"))).warnings).toEqual([]);
});

test("Potato's scales, sliders, grids and several choices", async () => {
  const text =
    "user,instance_id,risk:::scale_1,risk:::scale_2,sure:::slider,kind:::money,kind:::health,grid:::clear\nann,1,,2,70,true,true,Good\nben,1,1,,30,,true,Poor\nben,consent.html,1,,,,,\n";
  expect(await labelsIn(text)).toEqual([
    "1|ann|grid:::clear|Good",
    "1|ann|kind|health + money",
    "1|ann|risk|2",
    "1|ann|sure|70",
    "1|ben|grid:::clear|Poor",
    "1|ben|kind|health",
    "1|ben|risk|1",
    "1|ben|sure|30",
  ]);
});

test.each([
  [{ item: { 0: "a", 1: "a" }, rater: { 0: "x", 1: "y" }, label: { 0: "p", 1: "q" } }],
  [{ item: { 0: "a" }, x: { 0: "p" }, y: { 0: "q" } }],
  [{ 0: { item: "a", rater: "x", label: "p" }, 1: { item: "a", rater: "y", label: "q" } }],
  [{ annotations: { x: { a: "p", b: null }, y: { a: "q" } } }],
])("JSON as pandas writes a table, or in a wrapper, is not taken for annotators (%#)", async (content) => {
  expect(spelled(await readContent(content))).toEqual(["a|x|label|p", "a|y|label|q"]);
});

test("MTurk's several choices are one set, and its empty answer is none", async () => {
  const text = "HITId,WorkerId,Answer.kinds\nh,x,b|a\nh,y,a|b\nh,z,{}\n";
  expect(spelled(await readContent(text))).toEqual(["h|x|kinds|a + b", "h|y|kinds|a + b"]);
});

test("Potato's options are one question, whatever marks the chosen one", async () => {
  const text = "user,instance_id,ok:::yes,ok:::no\nann,1,1,\nben,1,x,\nann,2,,2\n";
  expect(spelled(await readContent(text))).toEqual(["1|ann|ok|yes", "1|ben|ok|yes", "2|ann|ok|no"]);
});

test("Label Studio's CSV: the latest annotation counts, and a deleted user's does not", async () => {
  const file = await readContent(
    "annotation_id,annotator,id,ok,updated_at\n1,7,1,no,2026-02-02\n2,7,1,yes,2026-02-01\n3,8,1,yes,2026-02-01\n4,,1,no,2026-02-01\n",
  );
  expect(spelled(file)).toEqual(["1|7|ok|no", "1|8|ok|yes"]);
  expect(file.warnings).toEqual([expect.stringContaining("1 annotation without an annotator")]);
});

test("nested JSON that may have its items outside is refused until it is said", async () => {
  const turned = { x: { ann: 1, ben: 1 }, y: { ann: 2 }, z: { ben: 3 } };
  await expect(readContent(turned)).rejects.toThrow("--item outer --annotator inner");
  expect(await labelsIn(turned, { item: ["outer"] })).toContain("y|ann|label|2");
  expect(await labelsIn(turned, { annotator: "outer" })).toContain("ann|y|label|2");
});

test.each([
  [jsonLines([{ id: 1, text: "Hi", label: ["a"], Comments: [] }]), "one file for each annotator"],
  [
    zip({ "ann.jsonl": jsonLines([{ id: 1, text: "Hi", label: [[0, 2, "a"]], Comments: [] }]) }),
    "marked regions",
  ],
  [
    zip({ "a.csv": "item,label\n1,x\n", "b.csv": "HITId,WorkerId,Answer.a\n1,w,x\n" }),
    "laid out differently",
  ],
  [zip({ "notes.md": "Hello" }), "holds no .csv"],
])("what cannot be read says why (%#)", async (content, message) => {
  await expect(readContent(content)).rejects.toThrow(message);
});
