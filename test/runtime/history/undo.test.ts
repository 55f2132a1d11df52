import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { trips, vans } from "../../fixture/generated/resources/fleet.ts";
import { useServer } from "../../support/server.ts";
import { partOf, undoingWorkspace } from "../../support/undo.ts";

const server = useServer();
const NONE = { removed: 0, restored: 0, reverted: 0, unchanged: 0, conflicts: 0 };

/** A workspace with a van and a trip, which the owner made. */
async function fleet(values = {}) {
  const workspace = await undoingWorkspace(server);
  const { van } = await workspace.owner("van_create", { plate: "A" });
  const { trip } = await workspace.owner("trip_create", { code: "T", van_id: van.id, ...values });
  const by = (call) => (changes) => call("trip_update", { id: trip.id, ...changes });
  const read = async () => (await workspace.ok("trip_get", { id: trip.id })).trip;
  return { ...workspace, van, trip, read, agentSets: by(workspace.agent.ok), ownerSets: by(workspace.owner) };
}

describe("an edit", () => {
  test("goes back field by field and key by key, and what others changed since stays and is named", async () => {
    const workspace = await fleet({ notes: "Old", km: 1.5, details: { a: 1, b: 1, gone: 1 } });
    await workspace.agentSets({
      code: "X",
      notes: null,
      km: 500,
      details: { a: 2, b: 2, "c.d": 2, gone: null },
    });
    await workspace.ownerSets({ code: "Mine", details: { b: 3, own: 3 } });
    const report = await workspace.undo();
    expect(await workspace.read()).toMatchObject({ code: "Mine", notes: "Old", km: 1.5, is_long: false });
    expect((await workspace.read()).details).toEqual({ a: 1, b: 3, gone: 1, own: 3 });
    expect(report).toMatchObject({
      status: "completed",
      total: 1,
      done: 1,
      counts: { ...NONE, reverted: 1, conflicts: 1 },
    });
    expect(report.conflicts).toMatchObject([{ record_id: workspace.trip.id, fields: ["code", "details.b"] }]);
    expect(await workspace.all("change_list", { conflicts_of: report.id })).toMatchObject([
      { undone: false, conflict: { fields: ["code", "details.b"], reason: "It has been changed since." } },
    ]);
  });

  test("stays if someone changed the field and then chose the same value", async () => {
    const workspace = await fleet();
    await workspace.agentSets({ code: "X" });
    for (const code of ["Y", "X"]) await workspace.ownerSets({ code });
    expect((await workspace.undo()).counts).toEqual({ ...NONE, conflicts: 1 });
    expect((await workspace.read()).code).toBe("X");
  });

  test("that overwrote a person's goes back to theirs, and no further", async () => {
    const workspace = await fleet();
    await workspace.agentSets({ code: "X" });
    await workspace.ownerSets({ code: "Mine" });
    for (const code of ["Y", "Z"]) await workspace.agentSets({ code });
    await workspace.undo();
    expect((await workspace.read()).code).toBe("Mine");
  });

  test("goes back once the later one that was in its way is undone", async () => {
    const workspace = await fleet();
    await workspace.agentSets({ code: "X" });
    const { receipt } = await workspace.ownerSets({ code: "Y" });
    await workspace.undo();
    await workspace.undo({ receipt_ids: [receipt.id] });
    expect((await workspace.undo()).counts).toEqual({ ...NONE, reverted: 1 });
    expect((await workspace.read()).code).toBe("T");
  });

  test("keeps an amount with its currency", async () => {
    const workspace = await fleet({ fare_cents: 100, currency: "USD" });
    await workspace.agentSets({ fare_cents: 200, currency: "EUR", notes: "Dear" });
    await workspace.ownerSets({ fare_cents: 300 });
    await workspace.undo();
    expect(await workspace.read()).toMatchObject({ fare_cents: 300, currency: "EUR", notes: null });
  });

  test("whose old value is taken leaves that field, and takes back those that only go together", async () => {
    const times = (hour) => ({
      leaves_at: `2026-08-12T${hour}:00:00.000Z`,
      returns_at: `2026-08-12T${hour}:30:00.000Z`,
    });
    const workspace = await fleet(times(10));
    await workspace.agentSets({ code: "X", ...times(14) });
    await workspace.owner("trip_create", { code: "T", van_id: workspace.van.id });
    const { conflicts } = await workspace.undo();
    expect(await workspace.read()).toMatchObject({ code: "X", ...times(10) });
    expect(conflicts).toMatchObject([
      { fields: ["code"], reason: "Another record has taken a value that must be unique." },
    ]);
  });

  test("brings back hidden fields and every digit, and names no hidden field", async () => {
    const workspace = await fleet();
    const exact = async () =>
      server.sql("select details::text, pin from fleet_trips where id = $1", workspace.trip.id);
    await workspace.write((db) => db.update(trips).set({ details: sql`'{"n": 9007199254740993.10}'` }));
    const before = await exact();
    const byAgent = { key_id: workspace.agent.keyId };
    await workspace.write((db) => db.update(trips).set({ pin: "four", details: { n: 1 } }), byAgent);
    const card = await workspace.approve(await workspace.propose());
    expect(await exact()).toEqual(before);
    expect(JSON.stringify(card.preview)).not.toMatch(/four|pin/i);
  });
});

describe("a created record", () => {
  test("goes, unless others have edited it or referred to it, even by a key that cascades", async () => {
    const workspace = await fleet();
    const create = async (code) =>
      (await workspace.agent.ok("trip_create", { code, van_id: workspace.van.id })).trip;
    const [stray, edited, used] = [await create("Stray"), await create("Edited"), await create("Used")];
    await workspace.agent.ok("stop_create", { trip_id: stray.id, address: "Its own" });
    await workspace.owner("trip_update", { id: edited.id, notes: "Keep" });
    await workspace.owner("stop_create", { trip_id: used.id, address: "The owner's" });
    const card = await workspace.propose();
    expect(partOf(card, "Conflicts")).toBe(
      'Trip "Used" stays: Other records refer to it.\nTrip "Edited" stays (Notes): It has been changed since.',
    );
    await workspace.approve(card);
    expect((await workspace.all("trip_list")).map(({ code }) => code)).toEqual(["T", "Edited", "Used"]);
    expect(await workspace.all("stop_list")).toMatchObject([{ address: "The owner's" }]);
  });
});

describe("a deleted record", () => {
  test("returns under its id, with what its deletion took along or cleared", async () => {
    const workspace = await fleet({ details: { a: 1 } });
    const { van: relief } = await workspace.owner("van_create", { plate: "B" });
    const stop = { trip_id: workspace.trip.id, address: "Quay", relief_van_id: relief.id };
    await workspace.owner("stop_upsert", {
      rows: ["1", "2"].map((external_id) => ({ ...stop, external_id })),
    });
    const all = () =>
      Promise.all(["vans", "trips", "stops"].map((table) => workspace.stored(`fleet_${table}`)));
    const before = await all();
    await workspace.agent.ok("van_delete", { id: relief.id });
    await workspace.agent.ok("trip_delete", { id: workspace.trip.id });
    expect((await workspace.undo()).counts).toEqual({ ...NONE, restored: 4, reverted: 2 });
    expect(await all()).toEqual(before);
    expect((await workspace.rows("svc_outbox")).at(-1)).toMatchObject({
      event: "trip.created",
      data: await workspace.read(),
    });
  });

  test("that returns ahead of what its deletion took along also loses the edits made before", async () => {
    const workspace = await fleet();
    await workspace.owner("stop_create", { trip_id: workspace.trip.id, address: "Quay" });
    await workspace.agentSets({ code: "X" });
    await workspace.agent.ok("trip_delete", { id: workspace.trip.id });
    expect((await workspace.undo()).counts).toEqual({ ...NONE, restored: 2, reverted: 1 });
    expect((await workspace.read()).code).toBe("T");
  });

  test("stays deleted if what it referred to has gone since", async () => {
    const workspace = await fleet();
    await workspace.agent.ok("trip_delete", { id: workspace.trip.id });
    await workspace.owner("van_delete", { id: workspace.van.id });
    expect((await workspace.undo()).conflicts).toMatchObject([
      { reason: "It would refer to a record that no longer exists." },
    ]);
    expect(await workspace.all("trip_list")).toEqual([]);
  });
});

test("a call's change to a record goes back only with its change to the record that it refers to", async () => {
  const workspace = await fleet();
  await workspace.write(
    async (db) => {
      await db.insert(trips).values({ code: "Out", van_id: workspace.van.id });
      await db.update(vans).set({ seats: 1 });
      await db.insert(vans).values({ plate: "Unrelated" });
    },
    { key_id: workspace.agent.keyId },
  );
  await workspace.owner("van_update", { id: workspace.van.id, seats: 2 });
  expect((await workspace.undo()).counts).toEqual({ ...NONE, removed: 1, conflicts: 2 });
  expect(await workspace.all("trip_list")).toHaveLength(2);
  expect(await workspace.all("van_list")).toMatchObject([{ seats: 2 }]);
});

test("a payment's voiding and its invoice's total come back together, though the undo had removed the payment", async () => {
  const { agent, owner, undo, stored } = await undoingWorkspace(server);
  const bill = { invoice_number: "1", customer_name: "Bakery", currency: "GBP", total_cents: 900 };
  const { invoice } = await owner("finance_create_invoice", bill);
  const { payment } = await agent.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 300 });
  await agent.ok("finance_void_payment", { payment_id: payment.id });
  expect((await undo({ undo_id: (await undo()).id })).conflicts).toEqual([]);
  expect(await stored("finance_payments")).toMatchObject([{ status: "void" }]);
  expect(await stored("finance_invoices")).toMatchObject([{ paid_cents: 0 }]);
});

test("an undo is in the history under its approver, and can be undone any number of times", async () => {
  const workspace = await fleet();
  await workspace.agentSets({ code: "X" });
  await workspace.agentSets({ code: "Y" });
  await workspace.agent.ok("van_create", { plate: "Stray" });
  const state = async () => [await workspace.stored("fleet_trips"), await workspace.stored("fleet_vans")];
  const areUndone = async () =>
    (await workspace.all("change_list", { key_id: workspace.agent.keyId })).map(({ undone }) => undone);
  const messy = await state();

  const { approval, receipt } = await workspace.agent.ok("change_propose_undo", {
    key_id: workspace.agent.keyId,
  });
  const first = (await workspace.approve(approval)).result.undo;
  const clean = await state();
  const made = await workspace.all("change_list", { undo_id: first.id });
  expect(made).toHaveLength(3);
  expect(made[0]).toMatchObject({ tool: "change_propose_undo", key_id: null, member_email: workspace.email });
  expect((await workspace.call("change_propose_undo", { key_id: workspace.agent.keyId })).error.code).toBe(
    "STATE_CONFLICT",
  );

  const second = await workspace.undo({ receipt_ids: [receipt.id] });
  expect([await state(), await areUndone()]).toEqual([messy, [false, false, false]]);
  const third = await workspace.undo({ undo_id: second.id });
  expect([await state(), await areUndone()]).toEqual([clean, [true, true, true]]);
  await workspace.undo({ undo_id: third.id });
  await workspace.undo();
  expect(await state()).toEqual(clean);
});

describe("the card", () => {
  test("changes nothing, and shows the counts, a sample and what cannot be undone", async () => {
    const workspace = await fleet({ fare_cents: 125000, currency: "EUR" });
    await workspace.agentSets({ fare_cents: 100 });
    await workspace.agent.ok("van_create", { plate: "Stray" });
    await workspace.agent.ok("lab_create_note", { title: "Note" });
    const history = await workspace.rows("svc_changes");
    const card = await workspace.propose();
    expect(card.summary).toBe('Undo 3 changes made by the key "Agent"');
    expect(partOf(card, "What goes back")).toBe(
      "Trips: 1 edit taken back\nVans: 1 removed\nNotes: 1 removed",
    );
    expect(card.preview).toContainEqual({
      label: 'Trip "T" gets its old values',
      before: "Fare: 1.00 EUR",
      text: "Fare: 1,250.00 EUR",
    });
    expect(partOf(card, "Cannot be undone")).toMatch(
      /^A plain write [^_]* \(once\)\. Only its changes to records go back\.$/,
    );
    expect(await workspace.rows("svc_changes")).toEqual(history);
    expect((await workspace.read()).fare_cents).toBe(100);
  });

  test("shows each reader only what they may read, and still undoes all of it", async () => {
    const workspace = await fleet();
    await workspace.agentSets({ code: "Hush" });
    await workspace.agent.ok("van_update", { id: workspace.van.id, plate: "B" });
    const proposer = await workspace.key({ scopes: ["workspace.changes.propose", "fleet.vans.read"] });
    const { approval } = await proposer.ok("change_propose_undo", { key_id: workspace.agent.keyId });
    const seen = (await proposer.ok("approval_get", { approval_id: approval.id })).approval;
    expect(seen.withheld_records).toBe(1);
    expect(seen.preview).toContainEqual({
      label: 'Van "B" gets its old values',
      before: "Plate: B",
      text: "Plate: A",
    });
    expect(JSON.stringify(seen)).not.toMatch(/Hush|Trip/);
    expect(JSON.stringify(await workspace.approve(approval))).toContain("Hush");
    expect((await workspace.read()).code).toBe("T");
  });

  test("leaves out the modules that are closed to its proposer", async () => {
    const workspace = await fleet();
    await workspace.agentSets({ code: "X" });
    await workspace.agent.ok("crm_create_client", { name: "Stray" });
    const member = await workspace.member({ denied_modules: ["fleet"] });
    const card = await workspace.approve(
      (await member.ok("change_propose_undo", { key_id: workspace.agent.keyId })).approval,
    );
    expect(partOf(card, "Cannot be undone")).toContain("closed to the proposer");
    expect([(await workspace.read()).code, await workspace.all("crm_list_clients")]).toEqual(["X", []]);
  });

  test("does no more than it showed, however the workspace has changed by its approval", async () => {
    const workspace = await fleet();
    await workspace.agentSets({ code: "X", notes: "Mess" });
    const card = await workspace.propose();
    await workspace.ownerSets({ code: "Mine" });
    await workspace.agent.ok("van_create", { plate: "Later" });
    const done = await workspace.approve(card);
    expect(done.state).toBe("executed");
    expect(partOf(done, "Conflicts")).toBe('Trip "Mine" (Code): It has been changed since.');
    expect(await workspace.read()).toMatchObject({ code: "Mine", notes: null });
    expect(await workspace.all("van_list")).toHaveLength(2);
  });

  test("covers only its period", async () => {
    const workspace = await fleet();
    for (const [plate, day] of [
      ["1", "01"],
      ["2", "02"],
      ["3", "03"],
    ]) {
      const { van } = await workspace.agent.ok("van_create", { plate });
      await server.sql(
        "update svc_changes set at = $2 where record_id = $1",
        van.id,
        `2026-01-${day}T00:00:00Z`,
      );
    }
    await workspace.undo({
      key_id: workspace.agent.keyId,
      since: "2026-01-02T00:00:00Z",
      until: "2026-01-03T00:00:00Z",
    });
    expect((await workspace.all("van_list")).map(({ plate }) => plate)).toEqual(["A", "1", "3"]);
  });

  test("needs exactly one subject, which is of this workspace", async () => {
    const [workspace, other] = [await fleet(), await undoingWorkspace(server)];
    const { receipt } = await other.agent.ok("van_create", { plate: "Theirs" });
    const codeOf = async (input) => (await workspace.call("change_propose_undo", input)).error.code;
    const moment = "2026-01-01T00:00:00Z";
    for (const input of [
      {},
      { key_id: workspace.keyId, run_id: "x" },
      { key_id: workspace.keyId, since: moment, until: moment },
    ])
      expect(await codeOf(input)).toBe("INVALID_FIELD");
    for (const input of [
      { key_id: other.keyId },
      { receipt_ids: [receipt.id] },
      { undo_id: (await other.undo()).id },
      { run_id: "x" },
      { import_id: receipt.id },
    ])
      expect(await codeOf(input)).toBe("NOT_FOUND");
  });
});

test("a cascade longer than a batch is foreseen, goes on after a failure, shows its progress and repeats nothing", async () => {
  const workspace = await fleet();
  const STOPS = 2400;
  await workspace.write((db) =>
    db.execute(
      sql`insert into fleet_stops (trip_id, address) select ${workspace.trip.id}, n from generate_series(1, ${STOPS}) n`,
    ),
  );
  await workspace.agent.ok("van_update", { id: workspace.van.id, plate: "Mess" });
  await workspace.agent.ok("trip_delete", { id: workspace.trip.id });
  await workspace.owner("van_update", { id: workspace.van.id, plate: "Mine" });
  const card = await workspace.propose();
  expect(card.summary).toBe('Undo 2,402 changes made by the key "Agent", with 1 conflict');
  expect(partOf(card, "Conflicts")).toContain('Van "Mine" (Plate)');

  // The second batch fails partway. The order in which the cascade deleted the stops is the planner's choice.
  const [{ address }] = await server.sql(
    `select before ->> 'address' as address from svc_changes
      where workspace_id = $1 and table_name = 'fleet_stops' and action = 'deleted' order by id desc offset 400 limit 1`,
    workspace.id,
  );
  await server.sql(
    `create function svc_test_outage() returns trigger language plpgsql as $$ begin raise using errcode = 'XX000'; end $$`,
  );
  await server.sql(`create trigger outage before insert on fleet_stops for each row
    when (new.workspace_id = '${workspace.id}' and new.address = '${address}') execute function svc_test_outage()`);
  await expect(workspace.approve(card)).rejects.toThrow("XX000");
  await server.sql("drop function svc_test_outage cascade");
  const midway = await workspace.cardOf(card);
  expect(midway).toMatchObject({
    state: "executing",
    result: { undo: { status: "running", done: 251, total: 2402 } },
  });
  expect(partOf(midway, "Progress")).toBe("251 of 2,402 changes");

  await workspace.work();
  const { undo } = (await workspace.cardOf(card)).result;
  expect(undo).toMatchObject({ status: "completed", counts: { ...NONE, restored: STOPS + 1, conflicts: 1 } });
  expect(await server.sql("select count(*)::int from svc_changes where undo_id = $1", undo.id)).toEqual([
    { count: STOPS + 1 },
  ]);
});
