// The fixture's vans, trips and stops have no code for import or export.
import { expect, test } from "vitest";
import { importingWorkspace } from "../../support/imports.ts";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();

const problemsOf = ({ problems }) =>
  problems.map(({ line, column, reason }) => `${line} ${column}: ${reason}`);
const texts = (...parts) => parts.map((part) => expect.stringMatching(part));
const plain = ({ id, created_at, updated_at, ...rest }) => rest;

async function fleet() {
  const workspace = await undoingWorkspace(server);
  await workspace.import("vans", "ID,Plate,Seats,external_id\n7,AB 1,3,V-1\n8,CD 2,,\n");
  const [ab, cd] = await workspace.all("van_list");
  return { ...workspace, ab, cd };
}

test("a new record gets its defaults, a blank keeps what is stored, and a value must fit its schema", async () => {
  const w = await fleet();
  expect([w.ab, w.cd]).toMatchObject([
    { plate: "AB 1", seats: 3, status: "parked", external_id: "V-1" },
    { plate: "CD 2", seats: null },
  ]);
  const file = "Plate,Seats,Status\nAB 1,,Out\nFAR TOO LONG A PLATE,2,\nEF 3,0,\n,4,\n";
  expect(problemsOf(await w.import("vans", file))).toEqual(
    texts(/^3 Plate.*12/, /^4 Seats.*1/, /^5 Plate.*empty/),
  );
  expect((await w.import("vans", file, { skip_invalid: true })).counts).toMatchObject({
    updated: 1,
    invalid: 3,
  });
  expect(await w.all("van_list")).toMatchObject([{ seats: 3, status: "out" }, { plate: "CD 2" }]);
});

test("a reference is found by name, by any of its ids, and by the name that it was imported under", async () => {
  const w = await fleet();
  await w.ok("van_update", { id: w.cd.id, plate: "XY 9" });
  const { member } = await w.ok("whoami");
  const rows = ["ab 1", "V-1", "7", w.ab.id, "XY 9", "CD 2"].map(
    (van, at) => `T${at},${van},${member.email.toUpperCase()}`,
  );
  const report = await w.import("trips", ["Code,Van,Driver", ...rows].join("\n"));
  expect(report).toMatchObject({ status: "completed", counts: { created: 6 } });
  expect(await w.all("trip_list")).toMatchObject(
    [w.ab, w.ab, w.ab, w.ab, w.cd, w.cd].map(({ id }) => ({
      van_id: id,
      driver_id: member.id,
      booked_by: member.id,
    })),
  );
});

test("a reference that is missing, fits several or may not change is a bad row", async () => {
  const w = await fleet();
  await w.ok("van_create", { plate: "cd 2" });
  await w.ok("van_create", { plate: "GH 4" });
  await w.import("vans", "ID,Plate\n7,ZZ 7\n");
  await w.ok("trip_create", { code: "T0", van_id: w.ab.id });
  const { email } = await w.member({ status: "inactive" });
  const file = `Code,Van,Driver\nT0,GH 4,\nT1,EF 3,\nT2,CD 2,\nT3,7,\nT4,AB 1,nobody@example.com\nT5,AB 1,${email}\nT6,,\nT7,AB 1,\n`;
  expect(problemsOf(await w.import("trips", file))).toEqual(
    texts(
      /^2 Van: .*only when the trip is created/,
      /^3 Van: .*no van "EF 3"/,
      /^4 Van: More than one van/,
      /^5 Van: More than one van/,
      /^6 Driver: .*no member/,
      /^7 Driver: .*not active/,
      /^8 Van: It is empty/,
    ),
  );
  expect(await w.all("trip_list")).toHaveLength(1);
});

test("whoever may not read vans finds one only by its id, and exports none", async () => {
  const w = await fleet();
  const key = await w.key({ scopes: ["fleet.trips.write", "fleet.trips.read"] });
  const file = `Code,Van\nT1,AB 1\nT2,EF 3\nT3,${w.ab.id}\n`;
  const report = await w.import("trips", file, { skip_invalid: true }, key);
  expect(problemsOf(report)).toEqual(texts(/^2 Van.*fleet.vans.read/, /^3 Van.*fleet.vans.read/));
  expect(report.counts.created).toBe(1);
  const { file: exported, warnings } = await key.ok("trip_export");
  expect(warnings).toContain("van is left empty, since this caller may not read it.");
  expect(await (await fetch(exported.url)).text()).not.toMatch(/AB 1|example\.com|0000,|pin/);
});

test("a row that breaks a check or a unique key stops them all, even from a later batch", async () => {
  const w = await fleet();
  await w.ok("trip_create", { code: "OLD", van_id: w.ab.id, external_id: "X" });
  await w.ok("trip_create", { code: "OTHER", van_id: w.ab.id });
  const good = Array.from({ length: 600 }, (_, at) => `T${at},AB 1,E${at},,`);
  const bad = ["LATE,AB 1,,2026-08-02T10:00:00Z,2026-08-01T10:00:00Z", "other,AB 1,X,,"];
  const file = ["Code,Van,external_id,Leaves at,Returns at", ...good, ...bad].join("\n");
  const expected = texts(/^602 .*returns_at must not be before leaves_at\.$/, /^603 /);
  for (const input of [{ dry_run: true }, {}]) {
    const report = await w.import("trips", file, input);
    expect([report.status, problemsOf(report)]).toEqual(["failed", expected]);
  }
  expect(await w.rows("fleet_trips")).toHaveLength(2);
  const rest = await w.import("trips", file, { skip_invalid: true });
  expect([rest.counts.created, problemsOf(rest)]).toEqual([600, expected]);
});

test("a custom update sees each changed row, also in a dry run, and an undo takes the import back", async () => {
  const w = await fleet();
  await w.import("trips", "Code,Van\nT1,AB 1\n");
  await w.import("stops", "ID,Trip,Address,Is done\n1,T1,Quay,yes\n2,T1,Mill,no\n");
  const before = await w.rows("fleet_stops");
  const file = "ID,Trip,Address,Is done\n1,T1,Quay,no\n2,T1,Mill,yes\n3,T1,Dock,no\n";
  const refusal = ["2 null: This stop is done, so it cannot change."];
  for (const input of [{ dry_run: true, skip_invalid: true }, {}])
    expect(problemsOf(await w.import("stops", file, { overwrite: true, ...input }))).toEqual(refusal);
  expect(await w.rows("fleet_stops")).toEqual(before);

  const { id, counts } = await w.import("stops", file, { overwrite: true, skip_invalid: true });
  expect(counts).toMatchObject({ created: 1, updated: 1, invalid: 1 });
  const { changes } = await w.ok("change_list", { import_id: id });
  expect(changes.map(({ action }) => action).sort()).toEqual(["created", "updated"]);
  await w.approve(await w.propose({ import_id: id }));
  expect((await w.all("stop_list")).map(({ address, is_done }) => [address, is_done])).toEqual([
    ["Quay", true],
    ["Mill", false],
  ]);
});

test.each(["csv", "json"])("an export as %s imports back whole", async (format) => {
  const [w, other] = [await fleet(), await importingWorkspace(server)];
  const twin = (await w.ok("van_create", { plate: "AB 1", status: "out" })).van;
  const details = {
    Gate: "007",
    gate: "=1+1",
    "Job Title": "N/A",
    size: 4,
    pad: " x ",
    none: "",
    deep: { a: [1] },
  };
  const timed = { day: "2026-08-01", leaves_at: "2026-08-01T09:30:00.123Z", km: 120.5, urgency: "high" };
  await w.ok("trip_create", {
    code: "T1",
    van_id: twin.id,
    details,
    fare_cents: 1250,
    currency: "JPY",
    ...timed,
  });
  await w.ok("trip_create", {
    code: "T2",
    van_id: w.ab.id,
    details: { Gate: 9 },
    notes: 'a, "b"\nc',
    external_id: "007",
  });
  for (const kind of ["vans", "trips"]) {
    const file = await w.export(kind, { format });
    expect((await w.import(kind, file)).counts).toMatchObject({ created: 0, updated: 0, invalid: 0 });
    expect(await other.import(kind, file)).toMatchObject({ status: "completed", warnings: [] });
  }
  async function held(workspace) {
    const vans = new Map((await workspace.all("van_list")).map((van) => [van.id, plain(van)]));
    const trips = await workspace.all("trip_list");
    return trips.map(({ booked_by, ...trip }) => ({ ...plain(trip), van_id: vans.get(trip.van_id) }));
  }
  expect(await held(other)).toEqual(await held(w));
  if (format === "csv")
    expect(String(await w.export("trips")).split("\r\n")[0]).toMatch(
      /^\ufeffid,source_id,code,van,van_source_id,driver,.*,details,external_id,details.Gate,details.Job Title$/,
    );
});

test("payments are exported with their invoice's number, and are not imported", async () => {
  const w = await importingWorkspace(server);
  const bill = { invoice_number: "INV-1", customer_name: "Tern", currency: "EUR", total_cents: 900 };
  const { invoice } = await w.ok("finance_create_invoice", bill);
  await w.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 400 });
  expect(JSON.parse(await w.export("payments", { format: "json" }))).toMatchObject([
    { invoice: "INV-1", invoice_source_id: invoice.id, amount_cents: 400 },
  ]);
  expect(await w.all("import_list_kinds", { limit: 3 })).toContainEqual({
    kind: "payments",
    resource: "finance.payment",
    import: null,
    export: "finance_export_payments",
    takes_currency: false,
  });
});
