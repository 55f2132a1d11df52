import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startSession } from "../../runtime/identity/sessions.ts";
import { findProgram } from "./programs.ts";

const executablePath = process.env.CHROMIUM_PATH || findProgram("chromium", "chromium-browser");

/** `npm test` needs nothing but Node, so browser tests are skipped without Chromium. In CI they never are. */
export const lacksChromium = !executablePath && !process.env.CI;

/** Chromium for the length of a `describe`. It gives a function that opens a page on a server. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    if (!executablePath) throw new Error("CI needs Chromium. Put it on PATH, or set CHROMIUM_PATH.");
    const { chromium } = await import("playwright-core");
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(() => browser?.close());

  /** `problems` gathers script errors, breaches of the policy, and requests to anywhere else. */
  return async function newPage(server, { width = 1280, signedInAs, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width, height: 900 }, ...options });
    onTestFinished(() => page.close());
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on(
      "request",
      (request) => request.url().startsWith(`${server.url}/`) || problems.push(request.url()),
    );
    if (signedInAs) {
      const value = await startSession(server.services.database, { email: signedInAs });
      await page.context().addCookies([{ name: "svc_session", value, url: server.url }]);
    }
    return { page, problems };
  };
}

/** Nothing on the page scrolls sideways, and every control has a label. */
export async function expectToFit(page) {
  const found = await page.evaluate(() => ({
    tooWide: [...document.querySelectorAll("html, .table")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.tagName} is ${box.scrollWidth} px wide`),
    unlabelled: [...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
      .filter((control) => control.labels.length === 0 && !control.ariaLabel)
      .map((control) => control.name),
  }));
  expect(found, page.url()).toEqual({ tooWide: [], unlabelled: [] });
}

/** Moves the focus to a control with the Tab key alone. */
export async function tabTo(page, locator) {
  const target = await locator.elementHandle();
  const isFocused = () => target.evaluate((element) => element === document.activeElement);
  if (await isFocused()) return;
  // As a person would, it takes the link that skips the menu.
  if (
    await page.evaluate(() => document.activeElement === document.body && !!document.querySelector(".skip"))
  ) {
    await page.keyboard.press("Tab");
    const skips = await target.evaluate(
      (element) => document.activeElement.matches(".skip") && element.closest("main") !== null,
    );
    if (skips) await page.keyboard.press("Enter");
  }
  for (let presses = 0; presses < 200; presses++) {
    if (await isFocused()) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The Tab key does not reach ${locator}.`);
}
