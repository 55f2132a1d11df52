import { expect, test } from "vitest";
import { consoleOf, textOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test("the page names who and which key, filters, and hides its own reads", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ name: "Nightly", scopes: ["crm.clients.read"] });
  await key.ok("crm_list_clients");
  await key.call("crm_list_deals");
  const browser = await consoleOf(server, workspace);
  await browser.act("/tools/crm_create_client", "call", { name: "A" });
  await browser.open("");
  const rows = async (query) =>
    textOf(/<tbody>.*<\/tbody>/s.exec((await browser.open(`/receipts?${query}`)).html)[0]);
  const tools = async (query) => (await rows(query)).match(/(?:crm|business)_\w+/g);

  expect(await tools("")).toEqual(["crm_create_client", "crm_list_deals", "crm_list_clients"]);
  expect(await tools("reads=shown")).toContain("business_pulse");
  expect(await tools(`key_id=${key.keyId}`)).toEqual(["crm_list_deals", "crm_list_clients"]);
  expect(await tools("outcome=refused")).toEqual(["crm_list_deals"]);
  expect(await rows("tool=crm_list_clients")).toContain(`crm_list_clients R0 ok ${workspace.email} Nightly`);
});

test("a denied module's receipts are left out, of a replay too", async () => {
  const workspace = await server.workspace();
  const admin = await workspace.member({ role: "admin" });
  await workspace.ok("finance_list_invoices");
  await workspace.ok("crm_list_clients");
  const list = (options) => admin.call("receipt_list", { key_id: workspace.keyId }, options);
  const tools = ({ data }) => data.receipts.map(({ tool }) => tool);
  expect(tools(await list({ idempotencyKey: "k" }))).toEqual(["crm_list_clients", "finance_list_invoices"]);

  await workspace.admin("workspace_member_set", { email: admin.email, denied_modules: ["finance"] });
  expect(tools(await list())).toEqual(["crm_list_clients"]);
  expect((await list({ idempotencyKey: "k" })).status).toBe(403);
});
