import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { MarkedText } from "@/components/scenarios/apps/marked-text";
import { ScenarioApps } from "@/components/scenarios/apps/scenario-apps";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import { stringsIn } from "@/lib/core/shared/json";
import { looseStates } from "../../support/loose-states";
import { visibleText } from "../../support/markup";
import { hasShared, readPublicPool } from "../../support/shared";

function hiddenStrings(state, marks?) {
  const shown = visibleText(renderToStaticMarkup(<ScenarioApps state={state} marks={marks} />));
  return stringsIn(state).filter((text) => !shown.includes(text));
}

describe("a scenario's apps", () => {
  it.skipIf(!hasShared)("show every string of all 153 public scenarios, marked or not", () => {
    const documents = [...readPublicPool("generated_merged"), ...readPublicPool("seeds")];
    const markStart = (text) => [{ start: 0, end: Math.min(3, text.length), kind: "secret", item: "x" }];
    expect(documents).toHaveLength(153);
    for (const { scenario_id, initial_states } of documents) {
      expect(hiddenStrings(initial_states), scenario_id).toEqual([]);
      expect(hiddenStrings(initial_states, markStart), scenario_id).toEqual([]);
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
