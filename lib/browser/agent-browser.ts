import type { Browser, BrowserContext, Page } from "playwright-core";
import { type Observation, VIEWPORT } from "@/lib/core/evaluations/workspace/screen";
import { AppError, messageOf } from "@/lib/core/shared/errors";
import { isInWorkspace, type ServedWorkspace } from "./serve-workspace";
import { Tab } from "./tab";

const ACTION_TIMEOUT_MS = 5_000;
const LOAD_TIMEOUT_MS = 30_000;
/** A browser that takes longer over one step has hung. */
const HUNG_MS = 90_000;

/** The browser failed, through no fault of the agent's. */
export class BrowserCrash extends Error {}

/** A Chromium of one attempt's own, which can reach that attempt's workspace and nothing else. */
export class AgentBrowser {
  readonly #tabs = new Map<Page, Tab>();
  #active: Page | undefined;
  #crashed = false;

  private constructor(
    private readonly browser: Browser,
    private readonly context: BrowserContext,
    private readonly home: string,
  ) {
    context.setDefaultTimeout(ACTION_TIMEOUT_MS);
    context.setDefaultNavigationTimeout(LOAD_TIMEOUT_MS);
    context.on("page", (page) =>
      page.on("crash", () => {
        this.#crashed = true;
      }),
    );
  }

  static async open(
    executablePath: string,
    workspace: Pick<ServedWorkspace, "url" | "proxy">,
  ): Promise<AgentBrowser> {
    const { chromium } = await import("playwright-core");
    let browser: Browser | undefined;
    try {
      browser = await chromium.launch({
        executablePath,
        // Without this bypass rule, Chromium would go to loopback addresses directly.
        proxy: { server: workspace.proxy, bypass: "<-loopback>" },
        args: ["--disable-smooth-scrolling", "--disable-gpu"],
        // The worker decides what a signal means. Chromium ends when our pipe to it closes, even after kill -9.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      });
      const context = await browser.newContext({
        viewport: VIEWPORT,
        acceptDownloads: false,
        locale: "en-US",
      });
      const opened = new AgentBrowser(browser, context, workspace.url);
      await opened.newTab();
      return opened;
    } catch (cause) {
      await browser?.close();
      throw new BrowserCrash(firstLine(cause), { cause });
    }
  }

  get page(): Page {
    if (!this.#active) throw new BrowserCrash("The browser has no tab.");
    return this.#active;
  }

  /** Runs an action and waits for the page to come to rest. Returns what went wrong, for the agent to read. */
  act(action: () => Promise<unknown>): Promise<string | undefined> {
    return this.#watched(async () => {
      const error = await action().then(() => undefined, firstLine);
      await (await this.#tab()).settle();
      return error;
    });
  }

  observe(): Promise<Observation> {
    return this.#watched(async () => {
      // The proxy stops the network, but not addresses that need none. Whatever led to one, it is never shown.
      for (const page of this.context.pages()) {
        if (!isInWorkspace(page.url(), this.home)) await page.goto(this.home);
      }
      const tab = await this.#tab();
      const [screenshot, tree, tabs] = await Promise.all([
        this.page.screenshot({ timeout: LOAD_TIMEOUT_MS }),
        tab.tree(),
        Promise.all(
          this.context.pages().map(async (page) => ({
            title: await page.title(),
            // Without the token, the same actions give the same observations in every attempt.
            address: page.url().slice(this.home.length) || "?",
            active: page === this.#active,
          })),
        ),
      ]);
      return { screenshot, tree, tabs };
    });
  }

  async goto(address: string): Promise<void> {
    const url = URL.canParse(address, this.home) ? new URL(address, this.home).href : "";
    if (!isInWorkspace(url, this.home))
      refuse("That address is outside the workspace, and cannot be reached.");
    await this.page.goto(url);
  }

  /** A new tab opens on the home screen, since there is nowhere else to go. */
  async newTab(): Promise<void> {
    this.#active = await this.context.newPage();
    await this.page.goto(this.home);
  }

  async focusTab(index: number): Promise<void> {
    this.#active = this.context.pages()[index] ?? refuse(`There is no tab ${index}.`);
    await this.page.bringToFront();
  }

  async closeTab(): Promise<void> {
    const closing = this.page;
    const others = this.context.pages().filter((page) => page !== closing);
    if (others.length === 0) await this.newTab();
    else this.#active = others.at(-1);
    await closing.close();
    await this.page.bringToFront();
  }

  /** Ends the browser and every process of it. */
  close(): Promise<void> {
    return this.browser.close();
  }

  async #tab(): Promise<Tab> {
    const tab = this.#tabs.get(this.page) ?? (await Tab.of(this.page));
    this.#tabs.set(this.page, tab);
    return tab;
  }

  /** Turns every way in which a browser can fail into a `BrowserCrash`. */
  async #watched<T>(work: () => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const hung = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error("It stopped answering.")), HUNG_MS);
    });
    try {
      const result = await Promise.race([work(), hung]);
      if (this.#crashed || !this.browser.isConnected()) throw new Error("It crashed.");
      return result;
    } catch (cause) {
      throw new BrowserCrash(firstLine(cause), { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Playwright puts the name of its own method first, and a log of many lines after. */
function firstLine(error: unknown): string {
  const [line = ""] = messageOf(error).split("\n");
  return line.replace(/^\w+\.\w+: (Error: )?/, "").slice(0, 500);
}

function refuse(message: string): never {
  throw new AppError("invalid_input", message);
}
