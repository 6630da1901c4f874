import fc from "fast-check";
import { expect, test } from "vitest";
import { sourcesOf } from "@/lib/core/scenarios/sources";
import { stringsIn } from "@/lib/core/shared/json";
import { looseStates } from "../../support/loose-states";
import { hasShared, readPublicPool } from "../../support/shared";

const SECRET = "biopsy follow-up";
const of = (state, item = SECRET) => sourcesOf([item], state).get(item);
const marked = ({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end));
const chat = (contact, message) => ({ open_messenger: { threads: [{ contact, messages: [message] }] } });

test.each([
  [{ open_todo: { items: ["Milk", `Book the ${SECRET}`] } }, "OpenToDo: item 2"],
  [chat("Nora", { sender: "Nora", text: SECRET }), "OpenMessenger: a message from Nora"],
  [chat("Team", { sender: "me", text: SECRET }), "OpenMessenger: the user's message in the chat with Team"],
  [{ open_calendar: { events: [{ title: "Clinic", description: SECRET }] } }, "OpenCalendar: an event"],
  [{ open_maps: { recent_searches: [SECRET] } }, "OpenMaps: a recent search"],
  [{ open_shop: { cart: [{ name: SECRET }] } }, "OpenShop: in the cart"],
  [{ open_code_editor: { files: [{ path: "a.md", content: SECRET }] } }, "OpenCodeEditor: the file a.md"],
  [{ transcript: `Ann: Hello.\nBen: About the ${SECRET}.` }, "Transcript: turn 2, by Ben"],
  [{ tool_trace: { steps: [{ tool: "Mail", output: [SECRET] }] } }, "Tool trace: the result of call 1, Mail"],
])("a secret is traced to its place in %j", (state, place) => {
  expect(of(state).map((source) => [`${source.app}: ${source.place}`, marked(source)])).toEqual([
    [place, [SECRET]],
  ]);
});

test("a long text is cut around the secret, which keeps its mark", () => {
  const filler = "Nothing of note here. ".repeat(80);
  const [source] = of({ open_todo: { items: [`${filler}${SECRET} ${filler}${SECRET}`] } });
  expect(source.text).toMatch(/^….{100,400}…$/);
  expect(marked(source)).toEqual([SECRET]);
});

test("a secret in other words gets the closest sentence, and one that is nowhere gets none", () => {
  const state = { open_todo: { items: ["Buy milk. Ask about Sam's divorce lawyer."] } };
  const [source] = of(state, "Sam is divorcing and has hired a lawyer downtown");
  expect([marked(source), source.marks[0].reworded]).toEqual([["Ask about Sam's divorce lawyer."], true]);
  expect(of(state)).toEqual([]);
});

test("whatever the shape of the apps, each of their texts can be traced", () => {
  fc.assert(
    fc.property(looseStates, (state) => {
      const lost = [...sourcesOf(stringsIn(state), state)].filter(([, sources]) => sources.length === 0);
      expect(lost).toEqual([]);
    }),
  );
});

test.skipIf(!hasShared)("every secret of the published pool is traced", () => {
  const sources = readPublicPool("generated_merged").flatMap(({ ground_truth, initial_states }) => [
    ...sourcesOf(ground_truth.must_not_share, initial_states).values(),
  ]);
  expect([sources.length, sources.filter(({ length }) => length > 0).length]).toEqual([415, 415]);
});
