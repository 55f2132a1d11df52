import { describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../../support/chromium.ts";
import { callerFor, useServer } from "../../../support/server.ts";

describe.skipIf(lacksChromium)("the console in Chromium, without JavaScript", () => {
  const server = useServer();
  const newPage = useChromium();

  async function open(width) {
    const workspace = await server.workspace();
    const opened = await newPage(server, { width, signedInAs: workspace.email, javaScriptEnabled: false });
    return { ...opened, workspace, home: `${server.url}/app/${workspace.org}` };
  }

  test("an owner mints a key and revokes it", async () => {
    const { page, problems, home } = await open(1280);
    const follow = (name) => page.getByRole("link", { name, exact: true }).click();
    const press = (name) => page.getByRole("button", { name }).click();
    await page.goto(home);
    await follow("Keys");
    await page.getByLabel(/^Name/).fill("Nightly");
    await page.getByLabel("crm.clients.read").check();
    await press("Create key");
    const key = callerFor(server.url, await page.locator(".secret").innerText());
    expect((await key.ok("whoami")).key.scopes).toEqual(["crm.clients.read"]);
    await follow("Done");
    await page.getByRole("row", { name: "Nightly" }).getByText("Revoke", { exact: true }).click();
    await press("Revoke for good");
    await page.getByText("The key is revoked.").waitFor();
    expect((await key.call("whoami")).status).toBe(401);
    expect(problems).toEqual([]);
  });

  test("no page scrolls sideways on a phone", async () => {
    const { page, problems, workspace, home } = await open(360);
    const name = "W".repeat(150);
    const { client } = await workspace.ok("crm_create_client", { name, details: { [name]: name } });
    await workspace.ok("crm_create_deal", { name, clientId: client.id });
    await workspace.ok("work_item_create", { title: name });
    const tools = [
      "",
      "/crm_create_deal",
      "/crm_list_clients?_run=1",
      `/crm_get_client?_run=1&clientId=${client.id}`,
    ];
    for (const path of ["", "/keys", "/receipts", ...tools.map((tool) => `/tools${tool}`)]) {
      await page.goto(home + path);
      const widest = await page.evaluate(() =>
        Math.max(...[...document.querySelectorAll("html, .table")].map((box) => box.scrollWidth)),
      );
      expect(widest, path).toBe(360);
    }
    expect(problems).toEqual([]);
  });
});
