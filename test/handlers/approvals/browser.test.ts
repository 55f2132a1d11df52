import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { useServer } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";
import { eventually, held, mail, newInvoice } from "../agent/support.ts";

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
    const link = (name) => page.getByRole("link", { name, exact: true }).first();
    return { workspace, page, problems, home, decided, button, link };
  }

  /** Clicks the control, and gives a function that clicks the same spot again, whatever is there by then. */
  async function clickSpot(page, control) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    const click = () => page.mouse.click(x + width / 2, y + height / 2);
    await click();
    return click;
  }

  test("clicking Approve again, at once or on the next page, approves no other card", async () => {
    const { page, home, decided, button, link } = await withCards(4);
    const pauses = [async () => {}, () => sleep(400), () => page.getByText("executed").waitFor()];
    for (const [index, pause] of pauses.entries()) {
      await link("Review").click();
      const again = await clickSpot(page, button("Approve"));
      await pause();
      await again();
      await page.getByText("Decided").waitFor();
      expect([await decided(), await page.getByRole("button", { name: /Approve/ }).count()]).toEqual([
        index + 1,
        0,
      ]);
      await page.goto(`${home}/approvals`);
    }
  });

  test("a held Enter, going back and reloading approve no other card", async () => {
    const { page, decided, button, link } = await withCards(3);
    await link("Review").click();
    await button("Approve").focus();
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
    await page.getByText("Decided").waitFor();
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
    await page.reload();
    while (!page.url().endsWith("/approvals")) {
      await page.goBack();
      expect(await page.getByRole("button", { name: /Approve/ }).count()).toBe(0);
    }
    expect(await decided()).toBe(1);
  });

  test("Enter on a tick box only opens the ticked cards, and Enter in the reason rejects", async () => {
    const { workspace, page, problems, decided, button } = await withCards(31);
    expect(await page.getByRole("article").count()).toBe(30);
    for (const index of [0, 2]) await page.getByRole("checkbox").nth(index).check();
    await page.keyboard.down("Enter");
    await button("Approve 2 of 2").waitFor();
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect([await page.getByRole("article").count(), await decided()]).toEqual([2, 0]);

    await page.getByLabel("Reason for the proposer").fill("Paid");
    await page.keyboard.press("Enter");
    await page.getByText("rejected").first().waitFor();
    const { approvals } = await workspace.ok("approval_list", { limit: 4 });
    expect(approvals.map(({ state, reason }) => reason ?? state)).toEqual([
      "Paid",
      "pending",
      "Paid",
      "pending",
    ]);
    expect(problems).toEqual([]);
  });

  test.each([1280, 820])(
    "at %i pixels Approve is beside whatever leads to it, never beneath",
    async (width) => {
      const { page, home, button, link } = await withCards(2, { width });
      const rightEdge = async (control) => {
        const { x, width } = await control.boundingBox();
        return x + width;
      };
      const edges = [await rightEdge(link("Review")), await rightEdge(button("Review ticked"))];
      await page.goto(`${home}/tools/finance_propose_invoice_send`);
      edges.push(await rightEdge(button("Ask for approval")));
      await page.goto(`${home}/approvals?view=all`);
      edges.push(await rightEdge(page.locator("td").first()));
      await page.locator("td a").first().click();
      for (const name of ["Approve", "Reject"]) await button(name).waitFor();
      expect((await button("Approve").boundingBox()).x).toBeGreaterThan(Math.max(...edges));
    },
  );

  test.each([360, 1280])("at %i pixels Approve takes no click just after its page appears", async (width) => {
    const { decided, button, link } = await withCards(1, { width });
    await link("Review").click();
    await button("Approve").waitFor();
    const takesTapAt = (ms) =>
      button("Approve").evaluate((element, ms) => {
        // Started again, so that a slow machine cannot miss it.
        for (const name of ["none", ""]) {
          element.form.style.animationName = name;
          element.form.getAnimations();
        }
        element.form.getAnimations()[0].currentTime = ms;
        return getComputedStyle(element).pointerEvents !== "none";
      }, ms);
    expect([await takesTapAt(0), await takesTapAt(900)]).toEqual([false, false]);
    await button("Approve").click();
    await eventually(decided).toBe(1);
  });

  test("mails that are refused a moment after approval show up unasked, and stay until dismissed", async () => {
    const { page, problems, home, button } = await withCards(4);
    const answer = held("drop");
    smtp.peer.behave.onMail = answer;
    for (const box of await page.getByRole("checkbox").all()) await box.check();
    await button("Review ticked").click();
    await button("Approve 4 of 4").click();
    await page.getByText("Carrying out 4 approved cards.").waitFor();
    answer.release();
    await button("Dismiss 4 of 4").waitFor();

    await page.goto(home);
    const again = await clickSpot(page, button("Dismiss").first());
    await page.getByText("Dismissed").waitFor();
    await again();
    await page.goto(home);
    await button("Dismiss these 3").click();
    await page.getByText("Dismissed").first().waitFor();
    await page.goto(home);
    expect([await page.getByText("outcome unknown").count(), problems]).toEqual([0, []]);
  });
});
