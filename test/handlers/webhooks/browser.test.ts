import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { startReceiver } from "../../support/receiver.ts";
import { useServer } from "../../support/server.ts";
import { eventually, payInvoice } from "./support.ts";

describe.skipIf(lacksChromium)("on a phone, without JavaScript", () => {
  const server = useServer({ work: true });
  const newPage = useChromium();

  test("an owner registers an endpoint, whose secret then verifies a delivery that the log shows", async () => {
    const [workspace, receiver] = [await server.workspace(), await startReceiver()];
    const { page, problems } = await newPage(server, {
      signedInAs: workspace.email,
      javaScriptEnabled: false,
      width: 390,
    });
    await page.goto(`${server.url}/app/${workspace.org}/webhooks`);
    await page.getByLabel("invoice.paid").check();
    await page.locator("input[name=url]").fill(receiver.url);
    await page.keyboard.press("Enter");
    const secret = await page.locator(".secret").textContent();

    await payInvoice(workspace);
    await eventually(() => receiver.requests.length).toBe(1);
    const [{ body, headers }] = receiver.requests;
    expect(new Webhook(secret).verify(String(body), headers).event).toBe("invoice.paid");

    const [{ id }] = await workspace.all("admin_webhooks_list");
    await eventually(async () => {
      await page.goto(`${server.url}/app/${workspace.org}/webhooks/${id}`);
      return page.locator("main").innerText();
    }).toContain("delivered");
    expect([(await page.content()).includes(secret), problems]).toEqual([false, []]);
  });
});
