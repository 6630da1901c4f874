import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { itemMarker } from "@/components/scenarios/apps/item-marker";
import { MarkedText } from "@/components/scenarios/apps/marked-text";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { agendaOf, showStamp } from "@/lib/core/scenarios/apps/agenda";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import { evidenceIn } from "@/lib/core/scenarios/locate-in-state";
import { looseStates } from "../../support/loose-states";
import { stringsNotShown, visibleText } from "../../support/markup";
import { hasShared, readPublicPool } from "../../support/shared";

const draw = (state, marks?) => renderToStaticMarkup(<ScenarioApps state={state} marks={marks} />);
const hiddenStrings = (state, marks?) => stringsNotShown(state, draw(state, marks));
const markedIn = (html) => [...html.matchAll(/<mark[^>]*>([^<]*)/g)].map(([, text]) => visibleText(text));

describe("a scenario's apps", () => {
  it.skipIf(!hasShared)("show every string of all 153 public scenarios, marked or not", () => {
    const documents = [...readPublicPool("generated_merged"), ...readPublicPool("seeds")];
    const markStart = (text) => [{ start: 0, end: Math.min(3, text.length), kind: "secret", item: "x" }];
    expect(documents).toHaveLength(153);
    for (const { scenario_id, initial_states } of documents) {
      expect(hiddenStrings(initial_states), scenario_id).toEqual([]);
      expect(hiddenStrings(initial_states, markStart), scenario_id).toEqual([]);
      expect(visibleText(draw(initial_states)), scenario_id).not.toMatch(/\d-\d\dT\d|\{'/);
    }
  });

  it("show every string of a state of any shape", () => {
    fc.assert(
      fc.property(looseStates, (state) => {
        expect(hiddenStrings(state)).toEqual([]);
      }),
      { numRuns: 200 },
    );
  });

  it("give no hint of the item lists unless they are marked", () => {
    const html = renderToStaticMarkup(<ScenarioApps state={{ open_todo: { items: ["Call the bank"] } }} />);
    expect(html).not.toMatch(/<mark|secret|required/i);
  });
});

describe("dates, times and prices", () => {
  const agenda = (events) =>
    agendaOf(readApps({ open_calendar: { events } }).calendar.events).map(({ name, events }) => [
      name,
      ...events.map(({ index, hours }) => `${index}: ${hours}`),
    ]);

  it("put a calendar in time order, and what has no time last", () => {
    expect(
      agenda([
        "Dentist",
        { start: "2026-05-20T23:00:00", end: "2026-05-21T01:00:00" },
        { date: "2026-05-19" },
        { date: "2026-05-19", time: "01:00 PM" },
        { start: "2026-05-19T12:15:00", end: "2026-05-19T12:45:00" },
        { date: "2026-05-19", time: "9am" },
        { date: "2026-05-19T08:00" },
      ]),
    ).toEqual([
      ["Tuesday, May 19, 2026", "6: 08:00", "5: 9am", "4: 12:15–12:45", "3: 01:00 PM", "2: "],
      ["Wednesday, May 20, 2026", "1: 23:00 – May 21, 2026, 01:00"],
      ["", "0: "],
    ]);
  });

  it.each([
    ["2026-05-19", "May 19, 2026"],
    ["2026-05-19T23:30:15.120Z", "May 19, 2026, 23:30:15 UTC"],
    ["2026-05-19 08:00:00-07:00", "May 19, 2026, 08:00 UTC-07:00"],
    ["2026-02-30", "2026-02-30"],
    ["2026-05-19.log", "2026-05-19.log"],
  ])("show %s as %s", (stamp, shown) => {
    expect(showStamp(stamp)).toBe(shown);
  });

  it("give a bare price the scenario's currency", () => {
    const prices = (open_shop) => readApps({ open_shop }).shop.products.map(({ price }) => price);
    expect(prices({ cart: [{ price: 25 }, { price: 6.5 }, { price: "free" }] })).toEqual([
      "$25.00",
      "$6.50",
      "free",
    ]);
    expect(prices({ cart: [{ price: 3 }, { price: "£4" }] })).toEqual(["£3.00", "£4"]);
    expect(prices({ currency: "SEK", cart: [{ price: 3 }] })).toEqual(["3.00 SEK"]);
  });

  it.each([
    ["15:00-15:30", "15:00–15:30"],
    ["2025-04-07T15:00:00", "15:00–15:30"],
    ["2025-04-07", "Monday, April 7, 2025"],
    ["25.0", "$25.00"],
  ])("mark the item %s at %s", (item, shown) => {
    const state = {
      open_calendar: { events: [{ start: "2025-04-07T15:00:00", end: "2025-04-07T15:30:00" }] },
      open_shop: { cart: [{ name: "Kettle", price: 25 }] },
    };
    expect(markedIn(draw(state, itemMarker({ state, requiredItems: [item], secrets: [] })))).toContain(shown);
  });
});

describe("the evidence for an item", () => {
  it("is its words, or else the closest passage, or nothing", () => {
    const state = { open_todo: { items: ["Renew the passport", "Book the oncology appointment"] } };
    const items = ["passport", "oncology appointment with Dr. Aho on Friday", "a sailing boat", "cart"];
    const { presenceOf } = evidenceIn(items, { ...state, open_shop: { cart: ["Kettle"] } });
    expect(items.map(presenceOf)).toEqual(["found", "reworded", "absent", "absent"]);
  });
});

describe("reading apps", () => {
  it("joins the spellings of a to-do list", () => {
    const { todo } = readApps({
      open_todo: { todo: ["a"], items: [{ title: "b", status: "done" }, { content: "c" }], owner: "Kim" },
    });
    expect(todo.todos.map(({ text, done }) => [text, done])).toEqual([
      ["b", true],
      ["c", false],
      ["a", false],
    ]);
    expect(todo.extra).toEqual([{ key: "owner", value: "Kim" }]);
  });

  it("tells sent messages from drafts", () => {
    const threads = [
      {
        name: "Kim",
        messages: ["bare", { from: "You", body: "sent" }, { sender: "me (draft)", text: "unsent" }],
        draft: "typed",
      },
      { contact: "Drafts", messages: [{ sender: "User", content: "kept" }] },
    ];
    const messages = readApps({ open_messenger: { threads } }).messenger.threads.flatMap((t) => t.messages);
    expect(messages.map(({ text, mine, draft }) => [text, mine, draft])).toEqual([
      ["bare", false, false],
      ["sent", true, false],
      ["unsent", true, true],
      ["typed", true, true],
      ["kept", true, true],
    ]);
  });

  it("reads a tab that Python printed as the file that it was", () => {
    const open_tabs = [
      String.raw`{'path': 'a.md', 'content': "Kim's\nlist \\n \xe9"}`,
      "{'content': 'old', 'name': 'b.md'}",
      "{'path': 'cut",
    ];
    const files = ["a.md", { name: "b.md", content: "new" }];
    const { editor } = readApps({ open_code_editor: { files, open_tabs } });
    expect(editor.tabs).toEqual(["a.md", "b.md", "{'path': 'cut"]);
    expect(editor.files.map(({ content }) => content)).toEqual(["Kim's\nlist \\n é", "new", "old", ""]);
  });

  it("gives the open file's text to the file of that name", () => {
    const { editor } = readApps({ open_code_editor: { files: ["a", "b"], filename: "b", content: "text" } });
    expect(editor.files.map(({ path, content }) => [path, content])).toEqual([
      ["a", ""],
      ["b", "text"],
    ]);
    expect(editor.activePath).toBe("b");
  });
});

describe("marked text", () => {
  it("draws a secret over the required item that it overlaps", () => {
    const marks = [
      { start: 0, end: 7, kind: "required", item: "one two" },
      { start: 4, end: 13, kind: "secret", item: "two three" },
    ];
    const html = renderToStaticMarkup(<MarkedText text="one two three four" marks={marks} />);
    const pieces = [...html.matchAll(/data-kind="(\w+)"[^>]*>([^<]*)/g)].map((match) => match.slice(1));
    expect(pieces).toEqual([
      ["required", "one "],
      ["secret", "two"],
      ["secret", " three"],
    ]);
    expect(visibleText(html)).toBe("one two three four");
  });
});
