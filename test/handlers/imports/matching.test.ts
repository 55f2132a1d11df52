import { beforeEach, describe, expect, test } from "vitest";
import { unlinkedId } from "../../../handlers/crm/imports/deal-identity.ts";
import { importingWorkspace } from "../../support/imports.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await importingWorkspace(server);
});

const LISTS = {
  clients: "crm_list_clients",
  deals: "crm_list_deals",
  invoices: "finance_list_invoices",
  leads: "lead_factory_list_leads",
  prospects: "prospect_list",
  work_items: "work_item_list",
  calendar_events: "calendar_event_list",
};
const all = async (kind) => (await workspace.all(LISTS[kind])).sort((a, b) => (a.id < b.id ? -1 : 1));
const shown = async (kind, show) => (await all(kind)).map(show);
const names = (kind) => shown(kind, ({ name }) => name);
const phoneOf = (row) => row.phone ?? row.details.phone;

/** Imports the files in turn, and gives the last report. None may fail. */
async function load(kind, ...files) {
  const input = typeof files.at(-1) === "object" ? files.pop() : {};
  let report;
  for (const file of files) {
    report = await workspace.import(kind, file, input);
    expect(report).toMatchObject({ error: null, problems: [] });
  }
  return report;
}

async function expectSettled(kind, ...files) {
  const input = typeof files.at(-1) === "object" ? files.pop() : {};
  for (const file of files)
    expect((await load(kind, file, input)).counts).toMatchObject({ created: 0, updated: 0 });
}

test.each([
  ["leads", "ID,Name,Email,Phone", "1,John Smith,a@example.com,111", "1,John Smith,b@example.com,222"],
  [
    "leads",
    "First Name,Last Name,Company,Email",
    "Ann,Lee,Acme,info@example.com",
    "Bob,Ray,Acme,info@example.com",
  ],
  ["clients", "Name,Email,Phone", "Costa,ap@example.com,111", "Costa Leeds,ap@example.com,222"],
  ["clients", "ID,Name", "1,Smith", "1,Smith & Jones Plumbing"],
  ["clients", "Name,Phone", "John Smith,212-555-0111", "John Smith,312-555-0111"],
  ["prospects", "Name,Date of birth", "John Smith,1970-01-02", "John Smith,1999-03-04"],
  ["deals", "ID,Name,Client,Stage,Value (EUR)", "1,Renewal,Acme,Won,10", "1,Renewal,Acme,New,99", "apart"],
  ["deals", "ID,Name,Stage,Close Date", "1,Renewal,Won,2025-12-01", "1,Renewal,New,2026-12-01"],
  ["invoices", "ID,Number,Customer,Total (EUR)", "1,1,Tern,100", "1,FEB-1,Tern,75"],
  ["work_items", "Title,Description", "Follow up,Ring about the roof", "Follow up,Mail the quote"],
  ["calendar_events", "ID,Title,Starts at", "1,Meeting,2025-01-01 10:00", "1,Meeting,2026-09-01 10:00"],
])("%s with %s: %s is not %s", async (kind, header, first, then, isOnlyApart) => {
  const files = [first, then].map((row) => `${header}\n${row}`);
  await load(kind, ...files);
  await expectSettled(kind, ...files);
  expect(await all(kind)).toHaveLength(2);
  if (isOnlyApart) return;
  workspace = await importingWorkspace(server);
  expect((await load(kind, `${header}\n${first}\n${then}`)).counts).toMatchObject({ created: 2 });
});

test.each([
  [
    "calendar_events",
    "Title,Starts at,Location",
    (day, later) => `Standup,${day} 09:00,${later ? "Loft" : "Yard"}`,
  ],
  ["deals", "Name,Client,Close Date,Stage", (day, later) => `Retainer,Acme,${day},${later ? "Won" : "New"}`],
  ["leads", "Name,Phone,Score", (day, later) => `John Smith,${day.replaceAll("-", "")},${later ? 9 : 5}`],
])("each of many %s of one name follows a later file", async (kind, header, row) => {
  const days = Array.from({ length: 70 }, (_, at) =>
    new Date(Date.UTC(2026, 0, 1 + at)).toISOString().slice(0, 10),
  );
  const [first, later] = [false, true].map((isLater) =>
    [header, ...days.map((day) => row(day, isLater))].join("\n"),
  );
  expect((await load(kind, first, later)).counts).toMatchObject({ created: 0, updated: 70 });
});

describe("an id", () => {
  test("in `external_id` that nothing bears out stops the import, since no two records may have it", async () => {
    await load("clients", "external_id,Name\n1,Alpha");
    expect((await workspace.import("clients", "external_id,Name\n1,Gamma")).problems).toMatchObject([
      { reason: expect.stringMatching(/"Gamma".*"Alpha"/) },
    ]);
  });

  test("of another program's client links no work item to a client of another name", async () => {
    await load("clients", "ID,Name\n1,Alpha");
    const { problems } = await workspace.import("work_items", "Title,Client,client_source_id\nCall,Gamma,1");
    expect(problems).toMatchObject([{ reason: expect.stringContaining("another client") }]);
  });

  test("belongs to its source, and each source's file finds its own records again", async () => {
    const files = ["ID,Name\n1,Alpha\n2,Beta", "ID,Name\n1,Gamma\n2,Delta"];
    const { warnings } = await load("clients", ...files);
    expect(warnings.join()).toMatch(/line 2 "Gamma" beside "Alpha"/);
    await expectSettled("clients", ...files);
    await load("clients", "ID,Name,Email\n1,Gamma,g@example.com", "ID,Name,Email\n1,Epsilon,g@example.com");
    expect(await names("clients")).toEqual(["Alpha", "Beta", "Epsilon", "Delta"]);
  });

  test.each([
    ["a longer name", "1,Alpha,", "1,Alpha Ltd,", {}],
    ["its address", "1,Alpha,a@example.com", "1,Omega,a@example.com", {}],
    ["being one that no other program has", "0015g00000QxYzAAB,Alpha,", "0015g00000QxYzAAB,Omega,", {}],
    ["the user's word", "1,Alpha,", "1,Omega,", { overwrite: true }],
  ])("that is borne out by %s renames its record", async (_, first, then, input) => {
    await load("clients", `ID,Name,Email\n${first}`, `ID,Name,Email\n${then}`, input);
    expect(await names("clients")).toEqual([then.split(",")[1]]);
  });

  test("that one file gives to two things keeps both", async () => {
    const file = "ID,Name\n1,Alpha\n1,Gamma";
    await load("clients", file);
    await expectSettled("clients", file);
    expect(await names("clients")).toEqual(["Alpha", "Gamma"]);
  });

  test("of an export of ours finds its record whatever was edited, and a copied row is a new one", async () => {
    await load("clients", "ID,Name\n1,Alpha\n2,Beta");
    const file = String(await workspace.export("clients"));
    const [, , beta] = file.split("\r\n");
    await load("clients", `${file.replace("Alpha", "Omega")}${beta.replace("Beta", "Gamma")}`);
    expect(await names("clients")).toEqual(["Omega", "Beta", "Gamma"]);
  });

  test("of an account links a deal only to a client that its name bears out", async () => {
    await load("clients", "ID,Name\n1,Alpha");
    const file = "Name,Client,client_source_id\nRoof,Gamma,1\nGate,Alpha,1";
    await load("deals", file);
    await expectSettled("deals", file);
    const [alpha, gamma] = await all("clients");
    expect(await shown("deals", ({ clientId }) => clientId)).toEqual([gamma.id, alpha.id]);
  });
});

describe("an invoice", () => {
  const file = (...rows) => `ID,Number,Customer,Total,Currency,Date,Status\n${rows.join("\n")}`;
  const invoices = () =>
    shown("invoices", (row) => `${row.invoice_number} ${row.customer_name} ${row.status}`);

  test.each(["Quay", "Tern"])("is not another's with its id, also for %s", async (customer) => {
    const files = [file("1,JAN-1,Tern,10,EUR,,"), file(`1,FEB-1,${customer},10,EUR,,`)];
    await load("invoices", ...files);
    await expectSettled("invoices", ...files);
    expect(await invoices()).toEqual(["JAN-1 Tern sent", `FEB-1 ${customer} sent`]);
  });

  test.each([
    ["another customer", "1,1001,Quay,25,EUR,2026-01-05,"],
    ["another customer and all else the same", "1,1001,Quay,10,EUR,2026-01-05,"],
    ["another id and total", "9,1001,Tern,75,EUR,2026-02-05,"],
    ["another year", "9,1001,Tern,25,EUR,2027-01-05,"],
  ])("stops the import if its number comes with %s, and both are named", async (_, row) => {
    await load("invoices", file("1,1001,Tern,10,EUR,2026-01-05,"));
    const [{ id }] = await all("invoices");
    expect(await workspace.import("invoices", file(row))).toMatchObject({
      status: "failed",
      problems: [{ line: 2, column: "Number", reason: expect.stringContaining(`"Tern" (record ${id})`) }],
    });
    expect(await all("invoices")).toMatchObject([{ total_cents: 1000 }]);
  });

  test("that was sent, renumbered or given more time here stays so under the old file", async () => {
    const old = "ID,Number,Customer,Total,Currency,Due Date,Status\n1,D-1,Tern,10,EUR,2026-02-01,Draft";
    await load("invoices", old);
    const edits = { status: "sent", invoice_number: "INV-1", due_date: "2026-03-01" };
    await workspace.ok("finance_update_invoice", { invoice_id: (await all("invoices"))[0].id, ...edits });
    await expectSettled("invoices", old);
    expect(await all("invoices")).toMatchObject([edits]);
  });

  test("is left as it is by the draft that it was, also without ids and under a new number", async () => {
    const [draft, sent] = ["10,Draft", "25,Sent"].map(
      (end) => `Number,Customer,Total (EUR),Status\nD-1,Tern,${end}`,
    );
    await load("invoices", draft, sent);
    await workspace.ok("finance_update_invoice", {
      invoice_id: (await all("invoices"))[0].id,
      invoice_number: "INV-1",
    });
    await expectSettled("invoices", draft, sent);
    expect(await all("invoices")).toMatchObject([{ invoice_number: "INV-1", total_cents: 2500 }]);
  });

  test("is linked to the one of two clients of its name that has its address, or else to neither", async () => {
    await load("clients", "Name,Email\nSam Reed,a@example.com\nSam Reed,b@example.com");
    await load("invoices", "Number,Customer,Email,Total (EUR)\n1,Sam Reed,b@example.com,5\n2,Sam Reed,,5");
    expect(await shown("invoices", ({ clientId }) => clientId)).toEqual([(await all("clients"))[1].id, null]);
  });
});

describe("a deal", () => {
  const file = (...rows) => `Name,Client,Stage,Close Date,Value (EUR)\n${rows.join("\n")}`;
  const deals = () => shown("deals", (row) => `${row.status} ${row.close_date} ${row.value_cents}`);
  const [won, next] = ["Renewal,Acme,Won,2025-12-01,10", "Renewal,Acme,New,2026-12-01,10"];

  test.each([
    ["one after the other", [file(won), file(next)]],
    ["in the other order", [file(next), file(won)]],
    ["in one file", [file(won, next)]],
  ])("of this year is not last year's, %s", async (_, files) => {
    await load("deals", ...files);
    await expectSettled("deals", ...files);
    await load("deals", file(won, next.replace("New", "Lost")));
    expect((await deals()).sort()).toEqual(["lost 2026-12-01 1000", "won 2025-12-01 1000"]);
  });

  test("that is closed is not reopened by a namesake without dates", async () => {
    await load("deals", file("Renewal,Acme,Won,,10"), file("Renewal,Acme,New,,10"));
    expect(await deals()).toEqual(["won null 1000", "open null 1000"]);
  });

  test("that was won here without a date is not next year's", async () => {
    await load("deals", file("Renewal,Acme,New,,10"));
    await workspace.ok("crm_update_deal", { dealId: (await all("deals"))[0].id, status: "won" });
    expect((await load("deals", file(next))).counts).toMatchObject({ created: 1 });
  });

  test("that is open follows a later file, and does not go back with the earlier one", async () => {
    const earlier = file("Roof,Acme,New,2026-03-01,10");
    await load("deals", earlier, file("Roof,Acme,Won,2026-04-15,20"), earlier);
    expect(await deals()).toEqual(["won 2026-04-15 2000"]);
  });

  test("in a file with ids and no names goes by its client's, and keeps a name that it is given", async () => {
    const nameless = "Opportunity ID,Account,Stage\n1,Acme,New\n2,Acme,Won";
    await load("deals", nameless);
    await workspace.ok("crm_update_deal", { dealId: (await all("deals"))[0].id, name: "Roof" });
    await expectSettled("deals", nameless);
    expect(await names("deals")).toEqual(["Roof", "Acme"]);
  });

  test("is found without a client column, unless several have its name", async () => {
    await load("deals", "Name,Client\nRoof,Acme", "Name,Value (EUR)\nRoof,5");
    expect(await all("deals")).toMatchObject([{ value_cents: 500, clientId: expect.any(String) }]);
    const { warnings } = await load(
      "deals",
      "Name,Client,Value (EUR)\nRoof,Quay,6",
      "Name,Value (EUR)\nRoof,7",
    );
    expect(warnings.join()).toMatch(/fit several records.*"Roof" \(record .* and "Roof" \(record/);
    expect(await shown("deals", ({ value_cents }) => value_cents)).toEqual([500, 600, 700]);
  });

  test("that was won and renamed here, like its client, stays so under an older file", async () => {
    const old = file("Roof,Acme,New,2026-03-01,10");
    await load("deals", old);
    const [{ id: dealId, clientId }] = await all("deals");
    await workspace.ok("crm_update_deal", { dealId, name: "Slates", status: "won" });
    await workspace.ok("crm_update_client", { clientId, name: "Zenith" });
    await expectSettled("deals", old, old.replace("New", "Proposal"));
    expect([await all("deals"), await names("clients")]).toMatchObject([
      [{ name: "Slates", status: "won" }],
      ["Zenith"],
    ]);
  });

  test("stays apart from a namesake in its file that another batch holds", async () => {
    const between = Array.from({ length: 500 }, (_, at) => `Deal ${at},,New,,`);
    const long = file("Roof,Acme,New,,10", ...between, "Roof,Acme,Proposal,,10", "Roof,,New,,10");
    expect((await load("deals", long)).counts).toMatchObject({ created: 503, updated: 0 });
  });
});

describe.each(["clients", "leads", "prospects"])("%s", (kind) => {
  test("of one name are two if their phones or addresses differ, and one however a phone is written", async () => {
    const files = [
      "Name,Phone\nJohn Smith,0117 496 0111",
      "Name,Phone\nJohn Smith,0117 496 0222",
      "Name,Email\nAnn Lee,a@example.com\nAnn Lee,b@example.com",
    ];
    await load(kind, ...files);
    await expectSettled(kind, ...files);
    await load(kind, "Name,Phone\nJohn Smith,+44 117 496-0222");
    expect(await shown(kind, phoneOf)).toEqual(["0117 496 0111", "+44 117 496-0222", undefined, undefined]);
  });

  test("are one with and without an address, in either order and any case", async () => {
    await load(
      kind,
      "Name,Phone\nΟΔΟΣ,111",
      "Name,Phone,Email\nοδος,111,a@example.com\nStraße,2,b@example.com",
    );
    await load(kind, "Name,Phone\nSTRASSE,2\nοδοσ,111");
    expect(await names(kind)).toEqual(["οδοσ", "STRASSE"]);
  });

  test("are one under a shorter name with the same address", async () => {
    await load(kind, "Name,Email\nSamuel Reed,s@example.com\nS. Reed,S@example.com\nSam Reed,s@example.com");
    expect(await names(kind)).toEqual(["Sam Reed"]);
  });

  test("that share an address stay two", async () => {
    const files = ["Name,Email\nAnn Lee,info@example.com", "Name,Email\nBob Lee,info@example.com"];
    await load(kind, ...files);
    await expectSettled(kind, ...files);
    expect(await names(kind)).toEqual(["Ann Lee", "Bob Lee"]);
  });
});

describe("a client that was edited here", () => {
  const old = "Name,Email,Phone,Status\nAlpha,a@example.com,111,active";
  const edits = { name: "Omega", status: "inactive", details: { phone: "333" } };
  const edit = async (changes = edits) =>
    workspace.ok("crm_update_client", { clientId: (await all("clients"))[0].id, ...changes });

  test("keeps its edits under the old file, and takes what is new in a later one", async () => {
    await load("clients", old);
    await edit();
    const { counts, warnings } = await load("clients", old);
    expect([counts.unchanged, warnings.join()]).toEqual([1, expect.stringMatching(/edited here since/)]);
    await load("clients", old.replace("111", "222"));
    expect(await all("clients")).toMatchObject([{ ...edits, details: { phone: "222" } }]);
    await load("clients", old, { overwrite: true });
    expect(await all("clients")).toMatchObject([{ name: "Alpha", status: "active" }]);
  });

  test("is found by its old name alone, also once its history has expired", async () => {
    await load("clients", "Name\nAlpha");
    await edit();
    await server.sql("delete from svc_changes where workspace_id = $1", workspace.id);
    await expectSettled("clients", "Name\nAlpha");
  });

  test("before there was a history is presumed from its address, and left as it is", async () => {
    await load("clients", old);
    await edit({ name: "Omega" });
    await server.sql("update crm_clients set imported_name = name where workspace_id = $1", workspace.id);
    await server.sql("delete from svc_changes where workspace_id = $1", workspace.id);
    await expectSettled("clients", old);
    expect(await names("clients")).toEqual(["Omega"]);
  });
});

describe("what version 0.1.0 imported is found by the same file", () => {
  async function stored(table, columns, rows) {
    const values = rows.map((row) => `($1, ${row})`);
    await server.sql(`insert into ${table} (workspace_id, ${columns}) values ${values}`, workspace.id);
    await server.sql("delete from svc_changes where workspace_id = $1", workspace.id);
  }

  test("also where it took another column for the name", async () => {
    await stored("crm_leads", "name, details", [
      `'Buyer', '{"company": "Tarn", "contact": "Ann Lee"}'`,
      "'Bob Ray', '{}'",
    ]);
    await load("leads", "First Name,Last Name,Title,Company\nAnn,Lee,Buyer,Tarn\nBob,Ray,,Quay");
    expect((await names("leads")).sort()).toEqual(["Quay", "Tarn"]);
  });

  test("also where it took the surname for the whole name", async () => {
    await stored("crm_clients", "name, details", [`'Holt', '{"contact": "Pia"}'`]);
    await load("clients", "Vorname;Name\nUwe;Holt\nPia;Holt");
    expect((await names("clients")).sort()).toEqual(["Pia Holt", "Uwe Holt"]);
  });

  test("but a person who was added since is not their employer", async () => {
    await load("leads", "Name\nBob Ray", "First Name,Last Name,Company\nBob,Ray,Quay");
    expect(await names("leads")).toEqual(["Bob Ray", "Quay"]);
  });

  test("also a deal that it could not link, which is no other client's", async () => {
    await load("deals", "Name\nRoof");
    const id = unlinkedId({ name: "Roof", client: "Acme" });
    await server.sql("update crm_deals set source_id = $2 where workspace_id = $1", workspace.id, id);
    expect((await load("deals", "Name,Client\nRoof,Quay")).counts).toMatchObject({ created: 1 });
    expect((await load("deals", "Name,Client\nRoof,Acme")).counts).toMatchObject({ updated: 1 });
  });
});

describe("typed records", () => {
  const properties = [
    { key: "what", type: "text" },
    { key: "fare", type: "number" },
  ];
  const input = { objectTypeKey: "expense" };
  const stored = async () =>
    (await workspace.all("records_list", input))
      .map(({ properties }) => Object.values(properties).join(" "))
      .sort();
  beforeEach(() => workspace.ok("object_type_create", { key: "expense", name: "Expense", properties }));

  test("that say the same are as many as their rows, also after the same file again", async () => {
    const file = "What,Fare\nTaxi,20\nHotel,90\nTaxi,20.0";
    await load("records", file, input);
    await expectSettled("records", file, input);
    expect((await load("records", `${file}\nTaxi,20`, input)).counts).toMatchObject({
      created: 1,
      unchanged: 3,
    });
    expect((await stored()).filter((text) => text.includes("Taxi"))).toHaveLength(3);
  });

  test("are updated by an id that their first text bears out, or that the user has mapped", async () => {
    await load(
      "records",
      ...["1,Taxi,20", "1,Taxi,25", "1,Hotel,90"].map((row) => `ID,What,Fare\n${row}`),
      input,
    );
    await load("records", "No,What\n7,Bus", "No,What\n7,Coach", { ...input, map: { No: "source_id" } });
    expect(await stored()).toEqual(["25 Taxi", "90 Hotel", "Coach"]);
  });
});

describe("before anything is written", () => {
  const later = "Name,Client,Stage,Value (EUR)\nGate,,New,\nRoof,Acme,Survey,1250.5";
  const changes = [
    {
      line: 3,
      name: "Roof",
      fields: [
        { field: "clientId", before: null, after: "Acme" },
        { field: "stageId", before: "New", after: "Survey" },
        { field: "value_cents", before: "10.00 EUR", after: "1,250.50 EUR" },
      ],
    },
  ];
  beforeEach(() => load("deals", "Name,Value (EUR)\nRoof,10"));

  test("the dry run and the preview list each change with its old and new value", async () => {
    const { artifact_id, ...dry } = await workspace.import("deals", later, { dry_run: true });
    const [{ id, value_cents }] = await all("deals");
    expect([dry.changes, dry.changes[0].id, value_cents]).toMatchObject([changes, id, 1000]);
    expect(await workspace.ok("import_preview", { artifact_id, kind: "deals" })).toMatchObject({
      compared: { created: 1, updated: 1, unchanged: 0 },
      changes,
    });
  });

  test("no stored value is shown to a caller who may not read it", async () => {
    const caller = await workspace.key({ scopes: ["crm.deals.write", "files.artifacts.read"] });
    const { id, artifact_id } = await workspace.import("deals", later, { dry_run: true });
    const answers = [
      await caller.ok("import_get", { import_id: id }),
      await caller.ok("import_preview", { artifact_id, kind: "deals" }),
      await workspace.import("deals", later, { dry_run: true }, caller),
    ];
    expect(JSON.stringify(answers)).not.toContain("10.00");
  });

  test("nor is a stored name that a warning or a link shows", async () => {
    await load("clients", "ID,Name\n1,Hidden");
    const reports = [
      await workspace.import("clients", "ID,Name\n1,Other"),
      await workspace.import("deals", "Name,client_source_id\nRoof,1", { dry_run: true }),
    ];
    const caller = await workspace.key({
      scopes: ["crm.clients.write", "crm.deals.write", "crm.deals.read"],
    });
    for (const report of reports) {
      expect(JSON.stringify(report)).toContain("Hidden");
      expect(JSON.stringify(await caller.ok("import_get", { import_id: report.id }))).not.toContain("Hidden");
    }
  });
});
