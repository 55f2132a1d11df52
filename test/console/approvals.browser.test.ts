import { Webhook } from "standardwebhooks";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { eventually, held, mail, newInvoice } from "../handlers/agent/support.ts";
import { payInvoice } from "../handlers/webhooks/support.ts";
import { expectToFit, lacksChromium, tabTo, useChromium } from "../support/chromium.ts";
import { startReceiver } from "../support/receiver.ts";
import { useServer } from "../support/server.ts";
import { startSmtp } from "../support/smtp.ts";

const LONG = "W".repeat(200);

describe.skipIf(lacksChromium)("an owner in Chromium, without JavaScript", () => {
  const smtp = {};
  const server = useServer(async () => {
    smtp.peer = await startSmtp();
    return { work: true, smtp: smtp.peer.settings };
  });
  afterAll(() => smtp.peer.close());
  afterEach(() => Object.assign(smtp.peer, { behave: {} }));
  const newPage = useChromium();

  /** The Approvals page, with this many invoices waiting to be mailed. */
  async function withCards(count, options) {
    const workspace = await server.workspace();
    for (let index = 0; index < count; index++) await workspace.ok(...mail(await newInvoice(workspace)));
    const { page, problems } = await newPage(server, {
      signedInAs: workspace.email,
      javaScriptEnabled: false,
      ...options,
    });
    const home = `${server.url}/app/${workspace.org}`;
    await page.goto(`${home}/approvals`);
    const decided = async () =>
      (await workspace.rows("svc_cards")).filter(({ state }) => state !== "pending").length;
    const button = (name) => page.getByRole("button", { name, exact: true });
    const row = (index) => page.locator(".cards > li").nth(index);
    const press = async (control, key = "Enter") => {
      await tabTo(page, control);
      await page.keyboard.press(key);
    };
    return { workspace, page, problems, home, decided, button, row, press };
  }

  /** Clicks the control, and gives a function that clicks the same spot again, whatever is there by then. */
  async function clickSpot(page, control) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    const click = () => page.mouse.click(x + width / 2, y + height / 2);
    await click();
    return click;
  }

  test("by keyboard, ticks and a reason outlast deciding one card, and a held Enter decides no other", async () => {
    const { workspace, page, problems, decided, button, row, press } = await withCards(12);
    expect((await page.locator(".cards").boundingBox()).height).toBeLessThan(12 * 90);
    expect((await button("Approve ticked").boundingBox()).y).toBeLessThan(900);

    for (const index of [0, 2]) await press(row(index).getByRole("checkbox"), "Space");
    await page.keyboard.press("Enter");
    await page.waitForURL(/ticked=/);
    await page.getByLabel("Reason for the proposer").fill("Paid");
    await page.keyboard.press("Enter");
    await page.waitForURL(/reason=Paid/);
    await row(1).locator("summary").first().press("Enter");
    await tabTo(page, row(1).getByRole("button", { name: "Approve" }));
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
    await page.getByText("11 waiting cards").waitFor();
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.reload();
    expect(await decided()).toBe(1);

    await press(button("Reject ticked"));
    await page.getByText("Rejected 2 cards.").waitFor();
    const { approvals } = await workspace.ok("approval_list", { limit: 4 });
    expect([approvals.map(({ reason }) => reason), await decided(), problems]).toEqual([
      ["Paid", null, "Paid", null],
      3,
      [],
    ]);
  });

  test("a second click on Approve decides no other card, and Approve takes none just after its page appears", async () => {
    const { page, decided, button, row } = await withCards(3);
    await row(0).locator("summary").first().click();
    const again = await clickSpot(page, button("Approve this card"));
    await again();
    await page.getByText("2 waiting cards").waitFor();
    await again();
    await page.goBack();
    await page.reload();
    expect(await decided()).toBe(1);

    const takesClickAt = (ms) =>
      button("Approve ticked").evaluate((element, ms) => {
        const guard = element.closest(".approve");
        // Started again, so that a slow machine cannot miss it.
        for (const name of ["none", ""]) {
          guard.style.animationName = name;
          guard.getAnimations();
        }
        guard.getAnimations()[0].currentTime = ms;
        return getComputedStyle(element).pointerEvents !== "none";
      }, ms);
    expect([await takesClickAt(0), await takesClickAt(900)]).toEqual([false, false]);
  });

  test("mails that are refused a moment after approval show up unasked, and stay until dismissed", async () => {
    const { page, problems, home, button } = await withCards(3);
    const answer = held("drop");
    smtp.peer.behave.onMail = answer;
    await button("Tick all 3").click();
    await button("Untick all").waitFor();
    await button("Review ticked").click();
    await button("Approve 3 of 3").press("Enter");
    await page.getByText("Carrying out 3 approved cards.").waitFor();
    answer.release();
    await button("Dismiss 3 of 3").waitFor();

    await page.goto(home);
    const again = await clickSpot(page, button("Dismiss").first());
    await page.getByText("Dismissed").waitFor();
    await again();
    await page.goto(home);
    await button("Dismiss these 2").click();
    await page.getByText("Dismissed").first().waitFor();
    await page.goto(home);
    expect([await page.getByText("outcome unknown").count(), problems]).toEqual([0, []]);
  });

  test("on a phone, with long names, cards, keys, receipts, the Brief and a webhook all fit and work", async () => {
    const { workspace, page, problems, home, button, row, press } = await withCards(1, { width: 390 });
    const key = await workspace.key({ name: LONG.slice(0, 100), write_mode: "card" });
    const { approval } = await key.ok("crm_create_client", {
      name: LONG,
      details: { [LONG.slice(0, 60)]: LONG },
    });
    const fits = async (path) => {
      if (path) await page.goto(home + path);
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("main details")) details.open = true;
      });
      await expectToFit(page);
    };
    for (const path of [
      "/approvals?view=all",
      `/approvals/${approval.id}`,
      "/keys",
      "/receipts",
      "/connectors",
      "/approvals",
    ])
      await fits(path);
    await row(0).getByRole("checkbox").check();
    await button("Reject ticked").click();
    await page.getByText("Rejected 1 card.").waitFor();

    await page.goto(`${home}/brief`);
    for (const [index, text] of [LONG, "Be brief."].entries()) {
      await page.locator("[name=always]").fill(text);
      await button("Save").click();
      await page.getByText(`Saved as version ${index + 1}.`).waitFor();
    }
    await fits("/brief/business/history");
    await press(button("Restore version 1"));
    await page.getByText("Saved as version 3.").waitFor();
    expect(await page.locator("[name=always]").inputValue()).toBe(LONG);

    const receiver = await startReceiver();
    await page.goto(`${home}/webhooks`);
    await page.getByLabel("Invoice paid").check();
    await page.locator("input[name=url]").fill(`${receiver.url}/${LONG}`);
    await page.keyboard.press("Enter");
    const secret = await page.locator(".secret").textContent();
    await payInvoice(workspace);
    await eventually(() => receiver.requests.length).toBe(1);
    const [{ body, headers }] = receiver.requests;
    expect(new Webhook(secret).verify(String(body), headers).event).toBe("invoice.paid");
    const [{ id }] = await workspace.all("admin_webhooks_list");
    await fits("/webhooks");
    await eventually(async () => {
      await fits(`/webhooks/${id}`);
      return page.locator("main").innerText();
    }).toContain("delivered");
    expect([(await page.content()).includes(secret), problems]).toEqual([false, []]);
  });
});
