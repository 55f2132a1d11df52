import { expect, test } from "vitest";
import { money } from "../../runtime/doors/console/index.ts";
import { consoleOf } from "../support/console.ts";
import { linksOn, submit } from "../support/forms.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

test.each([
  [5, "EUR", "0.05 EUR"],
  [1200, "JPY", "1,200 JPY"],
  [1200, "IQD", "1.200 IQD"],
  [2 ** 53 - 1, "USD", "90,071,992,547,409.91 USD"],
])("%d minor units of %s read %s", (amount, currency, shown) => {
  expect(money(amount, currency)).toBe(shown);
});

test("invoices are counted at home, filtered, and edited whatever has been paid", async () => {
  const workspace = await server.workspace();
  const create = (invoice_number, more) =>
    workspace.ok("finance_create_invoice", {
      invoice_number,
      customer_name: "Oak",
      currency: "EUR",
      total_cents: 900,
      ...more,
    });
  const { invoice } = await create("LATE-1", { issue_date: "2020-01-01", due_date: "2020-02-01" });
  await create("DRAFT-1", { status: "draft" });
  await workspace.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 100 });
  const browser = await consoleOf(server, workspace);
  expect((await browser.open("")).text).toContain("Invoices 1 overdue");

  const overdue = await browser.open("/invoices?status=overdue");
  expect(overdue.text).toContain("LATE-1 Oak overdue 1 Feb 2020 9.00 EUR 8.00 EUR");
  expect(overdue.text).not.toContain("DRAFT-1");
  await submit(browser, await browser.open(linksOn(overdue, "Edit")[0]), {
    customer_name: "Elm",
    "_send.due_date": "null",
  });
  expect((await workspace.ok("finance_get_invoice", { invoice_id: invoice.id })).invoice).toMatchObject({
    customer_name: "Elm",
    due_date: null,
    total_cents: 900,
  });
});

test("a deal is moved and edited from its row, and a viewer is offered neither", async () => {
  const workspace = await server.workspace();
  const { client } = await workspace.ok("crm_create_client", { name: "Oak" });
  const { deal } = await workspace.ok("crm_create_deal", {
    name: "Roof",
    clientId: client.id,
    details: { a: 1 },
  });
  const won = (await workspace.all("crm_list_pipeline_stages")).find(({ type }) => type === "won");
  const browser = await consoleOf(server, workspace);
  const moved = await submit(browser, await browser.open("/deals"), { stageId: won.id });
  await submit(browser, await browser.open(linksOn(moved, "Edit")[0]), { name: "Tiles" });
  expect((await workspace.ok("crm_get_deal", { dealId: deal.id })).deal).toMatchObject({
    name: "Tiles",
    stageId: won.id,
    details: { a: 1 },
  });

  const viewer = await consoleOf(server, workspace, (await workspace.member({ role: "viewer" })).email);
  const { text } = await viewer.open("/deals");
  expect(text).toContain("Tiles Oak won Won");
  expect(text).not.toMatch(/Move|Edit|New deal/);
});

test("clients come a page at a time", async () => {
  const workspace = await server.workspace();
  for (let n = 1; n <= 51; n++) await workspace.ok("crm_create_client", { name: `Client ${n}` });
  const browser = await consoleOf(server, workspace);
  const next = await browser.open(linksOn(await browser.open("/clients"), "Next page")[0]);
  expect(next.text.match(/Client \d+/g)).toEqual(["Client 51"]);
});
