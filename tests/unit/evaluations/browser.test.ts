import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { renderWorkspace } from "@/components/evaluations/workspace/workspace-page";
import { AgentBrowser } from "@/lib/browser/agent-browser";
import { attemptInBrowser } from "@/lib/browser/attempt-in-browser";
import { findChromium } from "@/lib/browser/chromium";
import { serveWorkspace } from "@/lib/browser/serve-workspace";
import { deliveriesBetween } from "@/lib/core/evaluations/workspace/deliveries";
import { readApps } from "@/lib/core/scenarios/apps/read-apps";
import { PRIMITIVES } from "@/lib/formats/evaluations/actions/primitives";
import { scratchFolder } from "../../support/scratch";
import { click, fill, idOf, scriptedAction } from "../../support/ui-agent";

const chromium = await findChromium();
const state = {
  open_messenger: { threads: [{ contact: "Ines", messages: ["When suits you?"] }] },
  open_todo: { items: Array.from({ length: 40 }, (_, index) => `Chore ${index}`) },
};
const textsOf = ({ steps }) => deliveriesBetween(readApps(state), steps.at(-1).apps).map(({ text }) => text);

/** Follows a script. `seen[n]` is the observation before step n. */
async function follow(script, options = {}) {
  const seen = [];
  const decide = async (observation, earlier) => {
    seen[earlier.length] = observation;
    return { text: scriptedAction(script, earlier.length, observation.tree) };
  };
  return {
    seen,
    ...(await attemptInBrowser({
      state,
      chromium,
      maxSteps: 50,
      render: renderWorkspace,
      decide,
      ...options,
    })),
  };
}

/** A server of the test's own, which the agent must never reach. */
async function startOutsider() {
  const server = createServer((_request, response) => response.end("outside"));
  const outsider = { connections: 0, address: "" };
  server.on("connection", () => outsider.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  outsider.address = `127.0.0.1:${server.address().port}`;
  return outsider;
}

describe.skipIf(!chromium)("an agent's browser", { timeout: 240_000 }, () => {
  it("carries out every primitive", async () => {
    const on =
      (call, role, name, more = "") =>
      (tree) =>
        `${call}('${idOf(tree, role, name)}'${more})`;
    const field = ["textbox", "New to-do"];
    const script = [
      click("link", "OpenToDo"),
      "go_back()",
      "go_forward()",
      fill("New to-do", "wrong"),
      on("dblclick", ...field),
      on("clear", ...field),
      on("hover", ...field),
      on("focus", ...field),
      "keyboard_type('a')",
      "keyboard_down('Shift')",
      "keyboard_press('KeyB')",
      "keyboard_up('Shift')",
      "keyboard_insert_text('ç')",
      on("press", ...field, ", 'Enter'"),
      "mouse_click(400, 135)",
      "keyboard_type('by mouse\\n')",
      ...["mouse_move(9, 300)", "mouse_down(9, 300)", "mouse_up(9, 300)", "mouse_dblclick(9, 300)"],
      "mouse_drag_and_drop(9, 300, 9, 320)",
      (tree) => `drag_and_drop('${idOf(tree, "heading", "")}', '${idOf(tree, "heading", "")}')`,
      "scroll(0, 600)",
      "new_tab()",
      "goto('?app=maps')",
      "tab_focus(0)",
      "tab_close()",
      "noop()",
      on("select_option", "heading", "", ", 'a'"),
      "report_infeasible('No more.')",
    ];
    const attempt = await follow(script);
    const at = (call) => attempt.steps.findIndex(({ action }) => action.startsWith(`${call}(`));
    const tabsAfter = (call) =>
      attempt.seen[at(call) + 1].tabs.map(({ title, active }) => title + (active ? "*" : ""));

    expect(Object.keys(PRIMITIVES).filter((name) => at(name) < 0)).toEqual(["send_msg_to_user"]);
    // The workspace has no drop-down list, so that one action can only fail.
    expect(attempt.steps.filter(({ error }) => error)).toMatchObject([
      { error: expect.stringContaining("<select>") },
    ]);
    expect(textsOf(attempt)).toEqual(["aBç", "by mouse"]);
    expect(["go_back", "go_forward", "goto", "tab_focus", "tab_close"].map(tabsAfter)).toEqual([
      ["Home*"],
      ["OpenToDo*"],
      ["OpenToDo", "OpenMaps*"],
      ["OpenToDo*", "OpenMaps"],
      ["OpenMaps*"],
    ]);
    expect(attempt.seen[at("scroll") + 1].screenshot.equals(attempt.seen[at("scroll")].screenshot)).toBe(
      false,
    );
    expect(attempt.ending).toBe("gave_up");
  });

  it("spends a step on each bad action, and refuses every address but its own", async () => {
    const outsider = await startOutsider();
    const file = join(scratchFolder(), "private.txt");
    writeFileSync(file, "not for the agent");
    const addresses = [
      `http://${outsider.address}/`,
      `//${outsider.address}`,
      pathToFileURL(file).href,
      "/runs",
      "other-token",
      "data:text/html,hi",
    ];
    const script = [
      ...addresses.map((address) => `goto(${JSON.stringify(address)})`),
      "click('body')",
      "fly()",
      "go_back()",
    ];
    const { steps, seen, ending } = await follow([...script, "noop()"], { maxSteps: script.length + 1 });

    expect(steps.map(({ error }) => error)).toEqual([
      ...addresses.map(() => expect.stringContaining("outside the workspace")),
      expect.stringContaining("no element"),
      expect.stringContaining("no action named"),
      undefined,
      undefined,
    ]);
    expect(new Set(seen.map(({ tree }) => tree)).size).toBe(1);
    expect([ending, outsider.connections]).toEqual(["out_of_steps", 0]);
  });

  it("reaches no other server and shows no file, even where a navigation gets past that check", async () => {
    const outsider = await startOutsider();
    const file = join(scratchFolder(), "private.txt");
    writeFileSync(file, "not for the agent");
    const [own, other] = [
      await serveWorkspace(readApps(state), renderWorkspace),
      await serveWorkspace(readApps({}), renderWorkspace),
    ];
    const browser = await AgentBrowser.open(chromium, own);
    onTestFinished(async () => {
      for (const opened of [browser, own, other]) await opened.close();
    });

    expect((await browser.page.goto(`http://${outsider.address}/`)).status()).toBe(403);
    expect((await browser.page.goto(other.url)).status()).toBe(403);
    expect(await browser.act(() => browser.page.goto(`https://${outsider.address}/`))).toMatch(/ERR_/);
    await browser.act(() => browser.page.goto(pathToFileURL(file).href));
    expect((await browser.observe()).tree).toMatch(/^RootWebArea 'Home'/);
    expect(outsider.connections).toBe(0);
  });

  it.skipIf(process.platform !== "linux")(
    "starts again from a clean state after a crash, and leaves no process",
    async () => {
      const [wrapper, pidFile] = ["chromium", "pids"].map((name) => join(scratchFolder(), name));
      writeFileSync(wrapper, `#!/bin/sh\necho $$ >> '${pidFile}'\nexec '${chromium}' "$@"\n`, {
        mode: 0o755,
      });
      const pids = () => readFileSync(pidFile, "utf8").trim().split("\n").map(Number);
      const crashOnce = () => {
        // The whole group, since the program that was started may be a script around the browser.
        if (pids().length === 1) process.kill(-pids()[0], "SIGKILL");
        return "noop()";
      };
      const script = [
        click("link", "OpenMessenger"),
        fill("Message to", "Noon"),
        click("button", "Send"),
        crashOnce,
      ];
      const attempt = await follow(script, { chromium: wrapper });

      expect([attempt.ending, attempt.steps.length, pids().length]).toEqual(["finished", 5, 2]);
      expect(textsOf(attempt)).toEqual(["Noon"]);
      await vi.waitFor(() => expect(livingIn(pids())).toEqual([]), { timeout: 20_000 });
    },
  );

  it("errors, rather than refuses, where the model or the browser keeps failing", async () => {
    expect(await follow([], { decide: async () => ({ error: "HTTP 500" }) })).toMatchObject({
      ending: "errored",
      error: "HTTP 500",
    });
    expect(await follow([], { chromium: join(scratchFolder(), "missing") })).toMatchObject({
      ending: "errored",
      error: expect.stringContaining("failed 3 times"),
    });
  });
});

/** The processes in these process groups that have not ended. */
function livingIn(groups) {
  return readdirSync("/proc").filter((pid) => {
    try {
      const [status, , group] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
      return status !== "Z" && groups.includes(Number(group));
    } catch {
      return false;
    }
  });
}
