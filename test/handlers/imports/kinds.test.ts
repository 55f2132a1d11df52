import { beforeEach, describe, expect, test } from "vitest";
import { importingWorkspace } from "../../support/imports.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await importingWorkspace(server);
});

const by = (key, rows) => Object.fromEntries(rows.map((row) => [row[key], row]));
const invoices = async () => by("invoice_number", await workspace.all("finance_list_invoices"));

describe("invoices", () => {
  const xero = (
    paid,
    status = "Awaiting Payment",
  ) => `*ContactName,EmailAddress,*InvoiceNumber,*InvoiceDate,*DueDate,Total,InvoiceAmountPaid,InvoiceAmountDue,LineAmount,Currency,Type,Status
Tern,pay@tern.example.com,INV-1,01/02/2026,15/02/2026,120.00,${paid},${120 - paid},70.00,GBP,Sales invoice,${status}
Tern,pay@tern.example.com,INV-1,01/02/2026,15/02/2026,120.00,${paid},${120 - paid},30.00,GBP,Sales invoice,${status}
Quay,,INV-2,02/02/2026,16/02/2026,50.00,50.00,0.00,50.00,GBP,ACCREC,PAID
Quay,,INV-3,02/02/2026,16/02/2026,50.00,0.00,0.00,50.00,GBP,ACCREC,Voided
Mill,,INV-1,03/02/2026,17/02/2026,9.00,0.00,9.00,9.00,GBP,Bill,Awaiting Payment
Tern,,CN-1,03/02/2026,,-5.00,0.00,0.00,-5.00,GBP,Sales credit note,Paid`;

  test("from Xero fold their lines, skip bills and credit notes, and fire no event", async () => {
    const { client } = await workspace.ok("crm_create_client", { name: "tern" });
    expect(await workspace.import("invoices", xero(20))).toMatchObject({
      status: "completed",
      counts: { rows: 6, created: 3, merged: 1, skipped: 2, invalid: 0 },
      skipped: { supplier_bills: 1, credit_notes: 1 },
    });
    expect(await invoices()).toMatchObject({
      "INV-1": {
        status: "sent",
        total_cents: 12000,
        outstanding_cents: 10000,
        due_date: "2026-02-15",
        customer_email: "pay@tern.example.com",
        clientId: client.id,
      },
      "INV-2": { status: "paid", paid_cents: 5000, clientId: null },
      "INV-3": { status: "void", paid_cents: 0 },
    });
    expect((await workspace.import("invoices", xero(120, "Paid"))).counts).toMatchObject({
      created: 0,
      updated: 1,
      unchanged: 2,
    });
    expect((await invoices())["INV-1"].status).toBe("paid");
    expect((await workspace.rows("svc_outbox")).filter(({ event }) => event.startsWith("invoice"))).toEqual(
      [],
    );
  });

  test("never lose what was paid, and keep their terms while a payment stands", async () => {
    await workspace.import("invoices", xero(20));
    const invoice_id = (await invoices())["INV-1"].id;
    await workspace.ok("finance_update_invoice", { invoice_id, total_cents: 12500 });
    expect((await workspace.call("finance_update_invoice", { invoice_id, total_cents: 1000 })).status).toBe(
      409,
    );
    await workspace.ok("finance_update_invoice", { invoice_id, total_cents: 12000 });
    await workspace.ok("finance_record_payment", { invoice_id, amount_cents: 3000 });

    const { warnings } = await workspace.import(
      "invoices",
      xero(0, "Voided").replace("0.00,50.00,GBP,ACCREC,Voided", "50.00,50.00,GBP,ACCREC,Authorised"),
    );
    expect(warnings.join()).toMatch(/keep a higher paid amount.*not voided.*void here/);
    expect(await invoices()).toMatchObject({
      "INV-1": { status: "sent", paid_cents: 5000 },
      "INV-3": { status: "void" },
    });
    expect((await workspace.import("invoices", xero(20).replaceAll("120.00", "130.00"))).problems).toEqual([
      { line: 2, column: "Total", reason: expect.stringMatching(/has payments/) },
    ]);
  });

  test("from QuickBooks ask for a currency, and warn of what the report lacks", async () => {
    const report = `Harbour Signs\nTransaction List by Date\n\n,Date,Transaction Type,Num,Name,Memo/Description,Amount
,01/15/2026,Invoice,0017,Tern,Signs,"$1,200.00"\n,01/20/2026,Payment,,Tern,,-200.00\nTOTAL,,,,,,"$1,000.00"\n\n"Friday, May 1, 2026"`;
    expect((await workspace.import("invoices", report)).error).toMatch(/--currency/);
    const done = await workspace.import("invoices", report, { currency: "usd" });
    expect(done).toMatchObject({
      skipped: { payments: 1 },
      columns: expect.arrayContaining([{ name: "Memo/Description", field: null }]),
    });
    expect(done.warnings.join()).toMatch(/no due dates.*no balances/);
    expect(await invoices()).toMatchObject({
      "0017": { total_cents: 120000, currency: "USD", issue_date: "2026-01-15" },
    });
  });

  test.each([
    [
      "before",
      "Number,Type,Name,Item,Line Amount",
      "1,Invoice,Tern,Sign,70",
      "1,Invoice,Tern,Nuts, bolts,30",
    ],
    ["after", "Number,Name,Item,Line Amount,Type", "1,Tern,Sign,70,Invoice", "1,Tern,Nuts, bolts,30,Invoice"],
  ])("are not made short of a line with a stray separator, the type %s it", async (_, ...lines) => {
    const report = await workspace.import("invoices", lines.join("\n"), {
      currency: "GBP",
      skip_invalid: true,
    });
    expect(report.counts).toMatchObject({ created: 0, skipped: 0, invalid: 2 });
    expect(report.problems).toMatchObject([
      { line: 2, reason: expect.stringMatching(/Another line/) },
      { line: 3, reason: expect.stringMatching(/more cells/) },
    ]);
  });

  test("from Stripe are known by their id, also before they have a number", async () => {
    const stripe = (row) =>
      `id,Amount Due,Currency,Customer,Date (UTC),Due Date (UTC),Number,Total,Customer Email,Amount Paid,Status\n${row}`;
    await workspace.import(
      "invoices",
      stripe("in_1,1200,jpy,cus_1,2026-03-01 10:15,,,1200,a@example.com,0,draft"),
    );
    await workspace.import(
      "invoices",
      stripe("in_1,1200,jpy,cus_1,2026-03-01 10:15,2026-03-31 10:15,S-1,1200,a@example.com,200,open"),
    );
    expect(Object.values(await invoices())).toMatchObject([
      { invoice_number: "S-1", status: "sent", outstanding_cents: 1000, due_date: "2026-03-31" },
    ]);
  });
});

describe("deals", () => {
  const pipedrive = `Deal - ID,Deal - Title,Deal - Value,Deal - Currency of Value,Deal - Pipeline,Deal - Stage,Deal - Status,Deal - Organization
1,Signs,1500.5,EUR,Pipeline,qualified,Open,TERN\n2,Menus,200,EUR,Pipeline,Demo,Won,Quay\n3,Van,90,EUR,Fleet,Demo,Open,Quay\n4,Flag,5,EUR,Fleet,Demo,Lost,`;
  const places = async () => {
    const rows = JSON.parse(await workspace.export("deals", { format: "json" }));
    return rows.map(
      ({ name, status, client, pipeline, stage }) => `${name} ${status} ${client} ${pipeline}/${stage}`,
    );
  };

  test("find their client and stage by name, and make those that are missing", async () => {
    await workspace.ok("crm_create_client", { name: "Tern" });
    const expected = { counts: { created: 4 }, also_created: { clients: 1, pipelines: 1, stages: 2 } };
    expect(await workspace.import("deals", pipedrive, { dry_run: true })).toMatchObject(expected);
    expect([await places(), (await workspace.all("crm_list_clients")).length]).toEqual([[], 1]);
    expect(await workspace.import("deals", pipedrive)).toMatchObject(expected);
    expect(await places()).toEqual([
      "Signs open Tern Sales/Qualified",
      "Menus won Quay Sales/Won",
      "Van open Quay Fleet/Demo",
      "Flag lost null Fleet/Lost",
    ]);
    expect((await workspace.import("deals", pipedrive)).counts).toMatchObject({ unchanged: 4 });
  });

  test("make nothing that their starter could not make", async () => {
    const caller = await workspace.key({ scopes: ["crm.deals.write"] });
    const report = await workspace.import("deals", pipedrive, {}, caller);
    expect([report.also_created, report.warnings.length]).toEqual([{}, 3]);
    expect(await places()).toEqual([
      "Signs open null Sales/Qualified",
      "Menus won null Sales/Won",
      "Van open null Sales/New",
      "Flag lost null Sales/Lost",
    ]);
  });

  test("that were left without their client are linked by the same file, once its starter may", async () => {
    const file = "Name,Client\nSigns,Tern\nSigns,Quay";
    await workspace.import("deals", file, {}, await workspace.key({ scopes: ["crm.deals.write"] }));
    expect((await workspace.import("deals", file)).counts).toMatchObject({ created: 0, updated: 2 });
    expect(await places()).toEqual(["Signs open Tern Sales/New", "Signs open Quay Sales/New"]);
  });

  test("from HubSpot are updated by a later export, and stay apart from Pipedrive's of the same id", async () => {
    const hubspot = (row) => `Record ID,Deal Name,Deal Stage,Close Date,Deal owner,Amount,Pipeline\n${row}`;
    await workspace.import("deals", pipedrive);
    await workspace.import("deals", hubspot("1,Sign,Contract Sent,2026-05-01 12:00,,10,Sales Pipeline"), {
      currency: "USD",
    });
    const stages = await workspace.all("crm_list_pipeline_stages", {
      pipelineId: (await workspace.all("crm_list_deals"))[0].pipelineId,
    });
    expect(stages.map(({ name, position }) => `${position} ${name}`).slice(2)).toEqual([
      "2 Proposal",
      "3 Contract Sent",
      "4 Won",
      "5 Lost",
    ]);
    await workspace.import("deals", hubspot("1,Big sign,Closed Won,,,12.5,Sales Pipeline"));
    expect((await workspace.all("crm_list_deals")).slice(4)).toMatchObject([
      { name: "Big sign", status: "won", value_cents: 1250, currency: "USD", close_date: "2026-05-01" },
    ]);
  });
});

test("clients are matched by id and then by name, and a repeated row wins", async () => {
  await workspace.ok("crm_create_client", { name: "Müller", details: { vat: "DE1" } });
  const report = await workspace.import(
    "clients",
    "ID,Name,Email,Status\n1,müller,a@example.com,\n2,Müller,,\n,Tern,,active\n,Quay,,\n,TERN,,inactive",
  );
  expect(report.counts).toMatchObject({ created: 3, updated: 1, merged: 1 });
  expect(report.warnings.join()).toMatch(/line 6 over 4/);
  expect(
    (await workspace.all("crm_list_clients"))
      .map(({ name, status, details }) => [name, status, details])
      .toSorted(),
  ).toEqual([
    ["Müller", "active", {}],
    ["Quay", "active", {}],
    ["TERN", "inactive", {}],
    ["müller", "active", { vat: "DE1", email: "a@example.com" }],
  ]);
});

test.each([
  ["leads", "lead_factory_list_leads", "name"],
  ["prospects", "prospect_list", "name"],
  ["invoices", "finance_list_invoices", "customer_name"],
])("%s without a name go by their address, and lose no name that they have", async (kind, list, field) => {
  const header = "Name,Email,Number,Total (EUR)\n";
  await workspace.import(kind, `${header}Tern,a@example.com,1,5`);
  await workspace.import(kind, `${header},a@example.com,1,5\n,b@example.com,2,5`);
  expect((await workspace.all(list)).map((row) => row[field]).sort()).toEqual(["Tern", "b@example.com"]);
});

test.each([
  ["leads", "lead_factory_list_leads", "Email", "N/A"],
  ["prospects", "prospect_list", "Email", "-"],
  ["clients", "crm_list_clients", "ID", "null"],
])("%s stay apart when all that they share is a word for a blank", async (kind, list, column, blank) => {
  await workspace.import(kind, `Name,${column}\nQuay,${blank}\nTern,${blank}`);
  expect((await workspace.all(list)).map(({ name }) => name).sort()).toEqual(["Quay", "Tern"]);
});

test("leads form one run, and the same file again forms none", async () => {
  const file = "Company,Score,Email,Phone,Stage\nTern,81,a@example.com,0117 496,Won\nQuay,,,,";
  for (const created of [2, 0]) expect((await workspace.import("leads", file)).counts.created).toBe(created);
  expect(await workspace.all("lead_factory_list_runs")).toMatchObject([
    { source: "import", status: "completed", lead_counts: { total: 2, won: 1 } },
  ]);
  expect((await workspace.all("lead_factory_list_leads"))[0]).toMatchObject({
    name: "Tern",
    score: 81,
    phone: "0117 496",
  });
});

test("records take their type's properties, and are known by a column that the map names", async () => {
  const properties = [
    { key: "serial", type: "text", required: true, label: "Serial no." },
    { key: "weight", type: "number" },
    { key: "state", type: "choice", choices: ["In use", "Worn"] },
    { key: "seen", type: "date_time" },
  ];
  await workspace.ok("object_type_create", { key: "kit", name: "Kit", properties });
  const input = { objectTypeKey: "kit", map: { "Serial No": "source_id" }, skip_invalid: true };
  await workspace.import("records", "Serial No;Weight;State;Seen\n007;1,5;in use;14.03.2026 09:30", input);
  expect(
    (await workspace.import("records", "Serial No;State\n007;worn\n;worn", input)).problems,
  ).toMatchObject([{ line: 3, column: "Serial No" }]);
  expect(
    (await workspace.all("records_list", { objectTypeKey: "kit" })).map((row) => row.properties),
  ).toEqual([{ serial: "007", weight: 1.5, state: "Worn", seen: "2026-03-14T09:30:00.000Z" }]);
  for (const created of [1, 0])
    expect((await workspace.import("records", "serial\n8", { objectTypeKey: "kit" })).counts.created).toBe(
      created,
    );
});
