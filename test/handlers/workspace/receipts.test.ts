import { expect, test } from "vitest";
import { consoleOf, textOf } from "../../support/console.ts";
import { decideNow } from "../../support/leash.ts";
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
  expect(await rows("tool=crm_list_clients")).toContain(
    `List the workspace's clients done ${workspace.email} A program, with the key Nightly`,
  );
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

test("a receipt names and links the card or key that it concerned, and is found by its request id", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ name: "Night robot", write_mode: "card" });
  const { id } = (await key.ok("whoami")).key;
  const { approval, receipt } = await key.ok("crm_create_client", { name: "Alder" });
  await decideNow(server, workspace, approval);
  const owner = await consoleOf(server, workspace);
  await owner.act(approval.url, "reject", { id: approval.id });
  await owner.act("/keys", "revoke", { id });

  const all = (await workspace.all("receipt_list")).reverse();
  const told = (isWanted) => all.filter(isWanted).map(({ tool, outcome }) => `${tool} ${outcome}`);
  expect(told(({ approval_id, risk }) => approval_id === approval.id && risk !== "R0")).toEqual([
    "crm_create_client approval_required",
    "approval_decide ok",
    "crm_create_client ok",
    "approval_decide failed",
  ]);
  expect(told(({ subject_key }) => subject_key?.name === "Night robot")).toEqual([
    "workspace_key_create ok",
    "workspace_key_revoke ok",
  ]);
  expect((await owner.open("/receipts?tool=workspace_key_revoke")).html).toMatch(
    new RegExp(`Key: <a [^>]*/keys\\?id=${id}">Night robot<`),
  );

  // As an earlier version stored it.
  await server.sql("update svc_receipts set subject_id = null where id = $1", receipt.id);
  const { html } = await owner.open(`/receipts?outcome=refused&request_id=+${receipt.request_id}+`);
  expect(html.match(/<summary>Details/g)).toHaveLength(1);
  expect(html).toMatch(new RegExp(`Card: <a [^>]*/approvals/${approval.id}">Add a client<`));
  expect((await owner.open("/receipts?request_id=nonsense")).text).toContain(
    "No receipt has that request id.",
  );
});
