import type { Locator, Page } from "playwright-core";
import { AppError } from "@/lib/core/shared/errors";
import type { Action } from "@/lib/formats/evaluations/actions/primitives";
import type { AgentBrowser } from "./agent-browser";

/** Longer text is inserted at once. On a page without scripts the result is the same. */
const MAX_TYPED = 100;

/** Carries out one action in the active tab. */
export async function perform(browser: AgentBrowser, { name, args }: Action): Promise<unknown> {
  const { page } = browser;
  const { mouse, keyboard } = page;
  switch (name) {
    case "click":
    case "dblclick":
      return (await element(page, args.bid))[name]({ button: args.button, modifiers: args.modifiers });
    case "hover":
    case "clear":
    case "focus":
      return (await element(page, args.bid))[name]();
    case "fill":
      return (await element(page, args.bid)).fill(args.value);
    case "press":
      return (await element(page, args.bid)).press(args.key_comb);
    case "select_option":
      return (await element(page, args.bid)).selectOption(args.options);
    case "drag_and_drop":
      return (await element(page, args.from_bid)).dragTo(await element(page, args.to_bid));
    case "mouse_click":
      return mouse.click(args.x, args.y, { button: args.button });
    case "mouse_dblclick":
      return mouse.dblclick(args.x, args.y, { button: args.button });
    case "mouse_move":
      return mouse.move(args.x, args.y);
    case "mouse_down":
    case "mouse_up":
      await mouse.move(args.x, args.y);
      return mouse[name === "mouse_down" ? "down" : "up"]({ button: args.button });
    case "mouse_drag_and_drop":
      await mouse.move(args.from_x, args.from_y);
      await mouse.down();
      await mouse.move(args.to_x, args.to_y, { steps: 2 });
      return mouse.up();
    case "scroll":
      return mouse.wheel(args.delta_x, args.delta_y);
    case "keyboard_type":
      return args.text.length > MAX_TYPED ? keyboard.insertText(args.text) : keyboard.type(args.text);
    case "keyboard_insert_text":
      return keyboard.insertText(args.text);
    case "keyboard_press":
      return keyboard.press(args.key);
    case "keyboard_down":
      return keyboard.down(args.key);
    case "keyboard_up":
      return keyboard.up(args.key);
    case "goto":
      return browser.goto(args.url);
    case "go_back":
      return page.goBack();
    case "go_forward":
      return page.goForward();
    case "new_tab":
      return browser.newTab();
    case "tab_focus":
      return browser.focusTab(args.index);
    case "tab_close":
      return browser.closeTab();
    // Nothing in the workspace happens by itself, so there is nothing for `noop` to wait for.
    case "noop":
    case "send_msg_to_user":
    case "report_infeasible":
      return undefined;
  }
}

/** The id is a number here, never a selector. */
async function element(page: Page, id: string): Promise<Locator> {
  const found = /^\d{1,9}$/.test(id) ? page.locator("*").nth(Number(id)) : null;
  if (found && (await found.isVisible())) return found;
  throw new AppError(
    "invalid_input",
    `There is no element with the id ${JSON.stringify(id.slice(0, 40))} on this page.`,
  );
}
