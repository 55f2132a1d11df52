import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectToFit, lacksChromium, tabTo, useChromium } from "../support/chromium.ts";
import { useServer } from "../support/server.ts";

describe.skipIf(lacksChromium)("record pages in Chromium", () => {
  const server = useServer();
  const newPage = useChromium();

  async function open(width) {
    const workspace = await server.workspace();
    const opened = await newPage(server, { width, signedInAs: workspace.email, javaScriptEnabled: false });
    return { ...opened, workspace, home: `${server.url}/app/${workspace.org}` };
  }

  test("by keyboard alone, an owner enters an invoice, records a payment and voids it", async () => {
    const { page, workspace, home } = await open(1280);
    const rows = Array.from({ length: 120 }, (_, at) => ({ external_id: `${at}`, name: `Oak ${at}` }));
    await workspace.ok("crm_upsert_clients", { rows });
    const main = page.locator("main");
    const enter = async (control) => {
      await tabTo(page, control);
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    };
    const type = async (label, text) => {
      await tabTo(page, main.getByLabel(label));
      await page.keyboard.type(text);
    };
    await page.goto(`${home}/invoices?status=open`);
    await enter(main.getByRole("link", { name: "New invoice" }));
    await type("Invoice number", "N-1");
    await type("Customer name", "Oak");
    await type(/^Client/, "oak 7");
    await type("Total", "1,250");
    await type(/^Currency/, "eur");
    await enter(main.getByLabel(/^Currency/));

    expect(await page.locator(":focus").getAttribute("name")).toBe("total_cents");
    await tabTo(page, main.getByLabel("1,250.00 EUR"));
    await page.keyboard.press("Space");
    await enter(main.getByRole("button", { name: "Save" }));
    expect(await main.innerText()).toMatch(/Client\s+Oak 7\s.*Total\s+1,250.00 EUR/s);

    await enter(main.getByRole("link", { name: "Record payment" }));
    await type("Amount", "480,50");
    await enter(main.getByLabel("Amount"));
    expect(await workspace.all("finance_list_invoices")).toMatchObject([{ outstanding_cents: 76_950 }]);
    await enter(main.getByRole("link", { name: /^Void/ }));
    await enter(main.getByRole("button", { name: "Void" }));
    expect(await workspace.all("finance_list_payments")).toMatchObject([{ status: "void" }]);

    await enter(main.getByRole("link", { name: "Invoices", exact: true }));
    expect(await main.getByLabel("Status").inputValue()).toBe("open");
    const downloading = page.waitForEvent("download");
    await main.getByRole("link", { name: "Export these" }).press("Enter");
    expect(readFileSync(await (await downloading).path(), "utf8")).toContain("N-1");
  });

  test("on a phone, long names fit, and a form saved untouched changes nothing", async () => {
    const { page, problems, workspace, home } = await open(390);
    const name = "W".repeat(200);
    const details = { [name]: name, email: "zoë@bücher.example", note: "\n One\r\ntwo\r", list: ["a", "b"] };
    const { client } = await workspace.ok("crm_create_client", { name, details });
    const { deal } = await workspace.ok("crm_create_deal", { name, clientId: client.id });
    const money = { currency: "KWD", total_cents: 2 ** 53 - 1, clientId: client.id };
    await workspace.ok("finance_create_invoice", { invoice_number: name, customer_name: name, ...money });
    const starts_at = "2027-03-01T09:30:12.345Z";
    const { event } = await workspace.ok("calendar_event_create", { title: name, starts_at });
    const properties = [{ key: "state", type: "choice", label: name, choices: [name] }];
    await workspace.ok("object_type_create", { key: "kit", name, properties });
    await workspace.ok("record_create", { objectTypeKey: "kit", properties: { state: name } });

    const pages = ["", "/records", "/records/kit", "/invoices", `/clients/${client.id}`];
    for (const path of [...pages, `/deals/${deal.id}/crm_move_deal_stage`]) {
      await page.goto(home + path);
      await expectToFit(page);
    }
    for (const path of [`/clients/${client.id}`, `/calendar-events/${event.id}`]) {
      await page.goto(`${home}${path}/edit`);
      await expectToFit(page);
      await page.getByRole("button", { name: "Save" }).click();
      await page.getByText("You changed nothing.").waitFor();
    }
    expect(problems).toEqual([]);
  });
});
