import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { useModel } from "../../support/model.ts";
import { useServer } from "../../support/server.ts";
import { create, hostileHtml } from "./support.ts";

/** It counts connections, so that one opened ahead of any request shows too. */
async function startListener() {
  const listener = { connections: 0, paths: [] };
  const http = createServer((request, response) => {
    listener.paths.push(request.url);
    response.end();
  }).on("connection", () => listener.connections++);
  await new Promise((resolve) => http.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => http.close().closeAllConnections());
  return Object.assign(listener, { url: `http://127.0.0.1:${http.address().port}` });
}

describe.skipIf(lacksChromium)("a hostile model's view in Chromium", () => {
  const model = useModel();
  const server = useServer(() => ({ env: model.env() }));
  const newPage = useChromium();

  async function setUp() {
    const [workspace, listener] = [await server.workspace(), await startListener()];
    model.script(listener.url, hostileHtml(listener.url));
    const view = await create(workspace, "shipment_tracking", { prompt: listener.url });
    const { page, problems } = await newPage(server, { signedInAs: workspace.email });
    return { listener, view, page, problems, url: `${server.url}/app/${workspace.org}/views/${view.id}` };
  }

  async function expectInert(frame, listener) {
    await frame.locator("h1").waitFor();
    expect(await frame.locator("h1").evaluate((heading) => getComputedStyle(heading).color)).toBe(
      "rgb(1, 2, 3)",
    );
    for (const kept of await frame.getByText("Kept").all()) await kept.click();
    expect(await frame.locator("script, a, form, input, img, svg, iframe, link, base").count()).toBe(0);
    expect(listener).toMatchObject({ connections: 0, paths: [] });
  }

  test("reaches nobody from the console, which shows it only in a sandboxed frame", async () => {
    const { listener, page, problems, url } = await setUp();
    await page.goto(url);
    expect(await page.locator("iframe").getAttribute("sandbox")).toBe("");
    await page.frames()[1].waitForURL(/\/frame/);
    // Asked before any click, since the sandbox also blocks, and reports, the scripts with which Playwright clicks.
    expect(problems).toEqual([]);
    await expectInert(page.frameLocator("iframe"), listener);
    expect(page.url()).toBe(url);
    expect((await page.goto(`${url}/frame`)).status()).toBe(403);
  });

  test("reaches nobody as stored, even without its policy, though the model's own text does", async () => {
    const { listener, view, page } = await setUp();
    expect(view.content).not.toContain(listener.url);
    await page.setContent(view.content.replace(/<meta http-equiv[^>]*>/, ""));
    await expectInert(page, listener);

    await page.setContent(hostileHtml(listener.url).replace(/<meta [^>]*>/g, ""), { waitUntil: "commit" });
    await expect.poll(() => listener.paths).toEqual(expect.arrayContaining(["/import", "/script"]));
  });

  test("its policy alone stops what a sanitiser might miss", async () => {
    const { listener, view, page } = await setUp();
    const missed = `<img src="${listener.url}/img"><script>document.title = "ran"</script>`;
    await page.setContent(view.content.replace("<body>", `<body>${missed}`));
    expect([await page.title(), listener.paths]).toEqual(["Shipment tracking", []]);
  });
});
