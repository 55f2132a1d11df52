import { beforeEach, expect, test } from "vitest";
import { importingWorkspace } from "../../support/imports.ts";
import { useServer } from "../../support/server.ts";
import { pluck } from "../support.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await importingWorkspace(server);
});

const invoiceFile = (...rows) =>
  `Number,Total,Customer,Currency\n${rows.map(([number, total]) => `${number},${total},Tern,GBP`).join("\n")}`;
const totals = async () =>
  Object.fromEntries(
    (await workspace.all("finance_list_invoices")).map((row) => [row.invoice_number, row.total_cents]),
  );
const store = (table, changes) =>
  server.sql(`update ${table} set ${changes} where workspace_id = $1`, workspace.id);

test("a row with no real currency or year is bad, and makes no client or stage", async () => {
  const file = `Name,Client,Stage,Value,Currency,Close date
A,Quay,Survey,1,ERU,2026-08-01
B,Mill,Survey,1,EUR,0026-08-01
C,Tern,New,1,EUR,2026-08-01`;
  const report = await workspace.import("deals", file, { skip_invalid: true });
  expect(report.problems).toMatchObject([
    { line: 2, column: "Currency", reason: expect.stringContaining("ERU") },
    { line: 3, column: "Close date", reason: expect.stringContaining("0026") },
  ]);
  expect(report.also_created).toEqual({ clients: 1 });
  expect(pluck(await workspace.all("crm_list_clients"), "name")).toEqual(["Tern"]);
});

test("an export of such values comes back unchanged where they are stored, and is bad elsewhere", async () => {
  await workspace.import("deals", "Name,Client,Value,Currency\nSigns,Tern,1,EUR");
  await store("crm_deals", "name = ' ', currency = 'ERU', close_date = '0026-08-01'");
  const file = await workspace.export("deals");
  expect((await workspace.import("deals", file)).counts).toMatchObject({ unchanged: 1, invalid: 0 });
  const elsewhere = await importingWorkspace(server);
  expect((await elsewhere.import("deals", file)).problems).toMatchObject([{ column: "name" }]);
});

test.each([
  ["deals", "client", "crm_clients"],
  ["deals", "pipeline", "crm_pipelines"],
  ["leads", "run", "crm_lead_runs"],
])("a row of %s that would make a %s with a blank name is bad", async (kind, column, table) => {
  await workspace.import(kind, "Name,Client\nSigns,Tern");
  await store(table, "name = ' '");
  const file = await workspace.export(kind);
  expect((await workspace.import(kind, file)).counts).toMatchObject({ unchanged: 1, invalid: 0 });
  const elsewhere = await importingWorkspace(server);
  expect((await elsewhere.import(kind, file, { skip_invalid: true })).problems).toMatchObject([{ column }]);
});

test("an invoice is found by its number in another case, and keeps its own spelling", async () => {
  await workspace.import("invoices", invoiceFile(["INV-1", 5]));
  await store("finance_invoices", "invoice_number = 'INV-1 '");
  expect((await workspace.import("invoices", invoiceFile(["inv-1", 2]))).counts).toMatchObject({
    created: 0,
    updated: 1,
  });
  expect(await totals()).toEqual({ "INV-1 ": 200 });
});

test("two spellings in one file never overwrite each other, however far apart", async () => {
  const between = Array.from({ length: 600 }, (_, index) => [`N-${index}`, 1]);
  const file = invoiceFile(["INV-1", 1], ["STRASSE-1", 1], ["ſtraſſe-1", 2], ...between, ["inv-1", 2]);
  const report = await workspace.import("invoices", file, { skip_invalid: true });
  expect(pluck(report.problems, "line")).toEqual([2, 3, 4, 605]);
  expect(report.counts).toMatchObject({ created: 600, updated: 0 });
});

test("twins that an earlier version stored are each matched exactly", async () => {
  await workspace.import("invoices", invoiceFile(["INV-1", 1], ["INV-2", 2]));
  await server.sql(
    "update finance_invoices set invoice_number = 'inv-1', twin_number = 'inv-1' where workspace_id = $1 and total_cents = 200",
    workspace.id,
  );
  await workspace.import("invoices", invoiceFile(["inv-1", 4], ["INV-1", 3]));
  expect(await totals()).toEqual({ "INV-1": 300, "inv-1": 400 });
  const file = await workspace.export("invoices");
  expect((await workspace.import("invoices", file)).counts).toMatchObject({ unchanged: 2, invalid: 0 });
});
