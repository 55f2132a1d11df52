import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();

/** A workspace with the owner's invoice for 100 cents. */
async function invoiced(status = "sent") {
  const workspace = await undoingWorkspace(server);
  const terms = { invoice_number: "1", customer_name: "Bakery", currency: "EUR", total_cents: 100, status };
  const invoice_id = (await workspace.owner("finance_create_invoice", terms)).invoice.id;
  const as = (call) => ({
    pays: async (amount_cents) =>
      (await call("finance_record_payment", { invoice_id, amount_cents })).payment,
    voids: ({ id }) => call("finance_void_payment", { payment_id: id }),
    sets: (changes) => call("finance_update_invoice", { invoice_id, ...changes }),
  });
  const read = async () => (await workspace.ok("finance_get_invoice", { invoice_id })).invoice;
  const recorded = async () =>
    (await workspace.all("finance_list_payments", { status: "recorded" })).map((one) => one.amount_cents);
  return { ...workspace, key: as(workspace.agent.ok), person: as(workspace.owner), read, recorded };
}

test("a payment comes off its invoice, though a later one has settled it", async () => {
  const { key, person, undo, read, recorded } = await invoiced();
  await key.pays(30);
  await person.pays(70);
  const { id, counts } = await undo();
  expect(counts).toMatchObject({ removed: 1, reverted: 1, conflicts: 0 });
  expect(await read()).toMatchObject({ status: "sent", paid_cents: 70, outstanding_cents: 30 });
  expect(await recorded()).toEqual([70]);

  await undo({ undo_id: id });
  expect(await read()).toMatchObject({ status: "paid", paid_cents: 100, outstanding_cents: 0 });
  expect((await recorded()).sort()).toEqual([30, 70]);
});

test("a payment that the owner has voided is not taken off twice", async () => {
  const { key, person, undo, read } = await invoiced();
  await person.pays(50);
  await person.voids(await key.pays(30));
  expect((await undo()).counts).toMatchObject({ removed: 0, reverted: 0, conflicts: 2 });
  expect(await read()).toMatchObject({ status: "sent", paid_cents: 50 });
});

test("a voided payment counts again", async () => {
  const { key, person, undo, read, recorded } = await invoiced();
  await key.voids(await person.pays(60));
  await person.pays(40);
  await undo();
  expect(await read()).toMatchObject({ status: "paid", paid_cents: 100 });
  expect((await recorded()).sort()).toEqual([40, 60]);
});

test.each([
  ["The invoice would be overpaid.", ({ pays }) => pays(50), 50],
  ["The invoice is void now, and takes no payment.", ({ sets }) => sets({ status: "void" }), 0],
])("a voided payment stays void: %s", async (reason, since, paid_cents) => {
  const { key, person, undo, read, recorded } = await invoiced();
  await key.voids(await person.pays(60));
  await since(person);
  expect((await undo()).conflicts.map((conflict) => conflict.reason)).toContain(reason);
  expect(await read()).toMatchObject({ paid_cents });
  expect(await recorded()).not.toContain(60);
});

test("terms that a payment has since relied on stay, and the other fields go back", async () => {
  const { key, person, undo, read } = await invoiced("draft");
  await key.sets({ customer_name: "Mess", total_cents: 200, currency: "USD", status: "sent" });
  await person.pays(50);
  const { conflicts } = await undo();
  expect(await read()).toMatchObject({
    customer_name: "Bakery",
    status: "sent",
    currency: "USD",
    total_cents: 200,
    outstanding_cents: 150,
  });
  expect(conflicts[0].fields.sort()).toEqual(["currency", "status", "total_cents"]);
});

test("a created invoice stays once the owner has recorded a payment on it", async () => {
  const { agent, owner, undo, stored } = await undoingWorkspace(server);
  const terms = {
    invoice_number: "1",
    customer_name: "B",
    currency: "EUR",
    total_cents: 100,
    status: "sent",
  };
  const { invoice } = await agent.ok("finance_create_invoice", terms);
  await agent.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 10 });
  await owner("finance_record_payment", { invoice_id: invoice.id, amount_cents: 25 });
  await undo();
  expect(await stored("finance_invoices")).toMatchObject([{ paid_cents: 25 }]);
  expect(await stored("finance_payments")).toMatchObject([{ amount_cents: 25 }]);
});

test("of the payments of one upsert, only the one that the owner has edited stays", async () => {
  const { agent, owner, undo, read, recorded, all } = await invoiced();
  const { id: invoice_id } = await read();
  const rows = [10, 20, 30].map((amount_cents) => ({
    external_id: `${amount_cents}`,
    invoice_id,
    amount_cents,
  }));
  await agent.ok("finance_upsert_payments", { rows });
  const [{ id: payment_id }] = await all("finance_list_payments", { external_id: "20" });
  await owner("finance_update_payment", { payment_id, reference: "Checked" });
  await undo();
  expect([await recorded(), (await read()).paid_cents]).toEqual([[20], 20]);
});

test("an invoice that the owner has voided does not change", async () => {
  const { key, person, undo, read } = await invoiced();
  await key.sets({ total_cents: 900 });
  await person.sets({ status: "void" });
  expect((await undo()).conflicts[0].reason).toBe("The invoice is void now, and cannot change.");
  expect(await read()).toMatchObject({ status: "void", total_cents: 900 });
});

test("an invoice that a key changed and voided is as it was", async () => {
  const { key, undo, read } = await invoiced();
  await key.sets({ total_cents: 900, status: "void" });
  await undo();
  expect(await read()).toMatchObject({ status: "sent", total_cents: 100 });
});
