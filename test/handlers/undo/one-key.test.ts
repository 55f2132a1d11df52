import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { partOf, undoingWorkspace } from "../../support/undo.ts";

const server = useServer();

test("one card puts back a key's 200 renames, its stray client and its payment, and the owner's edits remain", async () => {
  const workspace = await undoingWorkspace(server);
  const { agent, owner } = workspace;
  const rows = Array.from({ length: 200 }, (_, n) => ({
    external_id: `c${n}`,
    name: `Client ${n}`,
    details: { city: `City ${n}` },
  }));
  await workspace.ok("crm_upsert_clients", { rows });
  const terms = { invoice_number: "1", customer_name: "Bakery", currency: "EUR", total_cents: 48_000 };
  const { invoice } = await owner("finance_create_invoice", { ...terms, status: "sent" });
  const before = await workspace.stored("crm_clients");

  for (const { id, name } of before)
    await agent.ok("crm_update_client", { clientId: id, name: name.toUpperCase(), details: { by: "agent" } });
  await agent.ok("crm_create_client", { name: "Stray" });
  await agent.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 48_000 });
  const [renamed, annotated] = before;
  await owner("crm_update_client", { clientId: renamed.id, name: "Mine" });
  await owner("crm_update_client", { clientId: annotated.id, details: { phone: "111" } });

  const card = await workspace.propose();
  expect(card.summary).toBe('Undo 203 changes made by the key "Agent", with 1 conflict');
  expect(partOf(card, "Conflicts")).toBe('Client "Mine" (Name): It has been changed since.');
  expect((await workspace.approve(card)).state).toBe("executed");

  const [first, second, ...others] = await workspace.stored("crm_clients");
  expect(others).toEqual(before.slice(2));
  expect([first.name, first.details]).toEqual(["Mine", renamed.details]);
  expect([second.name, second.details]).toEqual([annotated.name, { ...annotated.details, phone: "111" }]);
  expect(await workspace.all("finance_list_payments")).toEqual([]);
  expect((await owner("finance_get_invoice", { invoice_id: invoice.id })).invoice).toEqual({
    ...invoice,
    updated_at: expect.any(String),
  });
});

test("an import's new rows go and its overwritten ones return, and other imports stay", async () => {
  const workspace = await undoingWorkspace(server);
  await workspace.import("clients", "ID,Name\n1,Alpha\n2,Beta\n");
  const before = await workspace.stored("crm_clients");
  const { id, counts } = await workspace.import("clients", "ID,Name\n2,Beta Ltd\n3,Gamma\n");
  expect(counts).toMatchObject({ created: 1, updated: 1 });
  expect((await workspace.undo({ import_id: id })).counts).toMatchObject({ removed: 1, reverted: 1 });
  expect(await workspace.stored("crm_clients")).toEqual(before);
});
