import { describe, expect, test } from "vitest";
import { mail, newInvoice, reached, useAgent } from "../handlers/agent/support.ts";
import { approve } from "../support/cards.ts";
import { expectToFit, lacksChromium, tabTo, useChromium } from "../support/chromium.ts";

const LONG = "W".repeat(200);

/** A page that reloads by itself does so after a second. */
const hurry = (page) =>
  page.route(/\/runs\//, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=http-equiv="refresh" content=")\d+/, "1");
    await route.fulfill({ response, body });
  });

describe.skipIf(lacksChromium)("imports, views and runs in Chromium", () => {
  const { server, start } = useAgent();
  const newPage = useChromium();

  async function onPhone() {
    const workspace = await server.workspace();
    const { page, problems } = await newPage(server, { width: 390, signedInAs: workspace.email });
    async function press(role, name) {
      await tabTo(page, page.getByRole(role, { name }));
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    }
    return { workspace, page, problems, press, home: `${server.url}/app/${workspace.org}` };
  }

  test("a file is corrected, tried and imported by keyboard", async () => {
    const { workspace, page, problems, press, home } = await onPhone();
    await page.goto(`${home}/imports?kind=deals`);
    const buffer = Buffer.from(
      `Name;Amount;Close date;${LONG}\n${LONG};1.250,50;03/04/2027;${LONG}\nBad;${LONG};;\n`,
    );
    await page.getByLabel(/^File/).setInputFiles({ name: `${LONG}.csv`, mimeType: "text/csv", buffer });
    await press("button", "Upload");
    expect(await page.getByRole("button", { name: "Import" }).isDisabled()).toBe(true);
    await expectToFit(page);

    await tabTo(page, page.getByLabel(/^Order of dates/));
    await page.keyboard.press("ArrowDown");
    await tabTo(page, page.getByLabel(/^Currency/));
    await page.keyboard.type("€");
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    expect(await page.locator(".import-sample").innerText()).toMatch(/1,250\.50 EUR\s+3 Apr 2027/);
    await expectToFit(page);
    await page.setViewportSize({ width: 1280, height: 900 });
    await expectToFit(page);
    await page.setViewportSize({ width: 390, height: 900 });

    await press("button", "Dry run");
    await press("link", "Back to the columns and options");
    await press("button", "Import 1 record, skip 1 bad row");
    await page.getByRole("link", { name: "See the deals" }).waitFor();
    await expectToFit(page);
    await press("link", "Import and export");
    await expectToFit(page);
    expect(await workspace.all("crm_list_deals")).toMatchObject([
      { value_cents: 125050, close_date: "2027-04-03" },
    ]);
    expect(problems).toEqual([]);
  });

  test("a view is made from the template, and shows its waiting card", async () => {
    const { page, problems, press, home } = await onPhone();
    await page.goto(`${home}/views`);
    await tabTo(page, page.getByLabel("What should it show?"));
    await page.keyboard.insertText(LONG);
    await tabTo(page, page.getByLabel(/^Made by/));
    await page.keyboard.press("ArrowDown");
    await press("button", "Create draft");
    const url = page.url();
    await press("button", "Propose publishing");
    for (const at of [url, `${home}/views`]) {
      await page.goto(at);
      expect(await page.locator("main").innerText()).toContain("Waiting for approval");
      await expectToFit(page);
    }
    expect(problems).toEqual([]);
  });

  test("a run's page sees its card decided, while guidance that is being typed stays", async () => {
    const { workspace, page, problems, home } = await onPhone();
    const run = await start(workspace, [
      { text: LONG, calls: [mail(await newInvoice(workspace))] },
      "Waiting.",
      LONG,
    ]);
    const [card] = (await reached(workspace, run, "awaiting_approval")).approvals;
    const { page: typing } = await newPage(server, { signedInAs: workspace.email });
    await hurry(typing);
    await typing.goto(`${home}/runs/${run.run_id}`);
    await typing.getByRole("link", { name: "Give guidance" }).click();
    await typing.getByLabel(/^Guidance/).fill("Be brief");
    await page.goto(`${home}/runs/${run.run_id}`);
    await expectToFit(page);
    expect((await page.locator(".timeline li > div").first().boundingBox()).width).toBeGreaterThan(260);

    await hurry(page);
    await page.reload();
    await approve(server, workspace, card);
    await page.getByRole("heading", { name: "Result" }).waitFor();
    expect(await page.locator("main").innerText()).not.toContain("Waiting for approval");
    await expectToFit(page);
    expect(await typing.getByLabel(/^Guidance/).inputValue()).toBe("Be brief");
    expect(problems).toEqual([]);
  });
});
