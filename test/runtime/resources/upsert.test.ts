import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { Transaction } from "../../../runtime/storage/database.ts";
import { atOnce, pluck, refusal } from "../../handlers/support.ts";
import { useServer } from "../../support/server.ts";
import { withVan } from "./support.ts";

const server = useServer();

const vans = (count, fields) =>
  Array.from({ length: count }, (_, index) => ({ external_id: `v${index}`, plate: `P-${index}`, ...fields }));

test("says what it created, updated and left unchanged, and keeps what a row leaves out", async () => {
  const { ok } = await server.workspace();
  const first = await ok("van_upsert", { rows: vans(2, { status: "out", seats: 2 }) });
  const before = (await ok("van_list")).vans;
  const rows = [{ external_id: "new", plate: "N" }, { external_id: "v1", seats: null }, ...vans(1)];

  const second = await ok("van_upsert", { rows });
  const after = (await ok("van_list")).vans;
  expect(first).toMatchObject({ created: 2, updated: 0, unchanged: 0 });
  expect(second).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
  expect(second.vans).toEqual([
    { id: after[2].id, external_id: "new", outcome: "created" },
    { id: before[1].id, external_id: "v1", outcome: "updated" },
    { id: before[0].id, external_id: "v0", outcome: "unchanged" },
  ]);
  expect(after).toMatchObject([
    before[0],
    { plate: "P-1", status: "out", seats: null },
    { status: "parked" },
  ]);
});

test("the same rows again change nothing, however their values are spelt", async () => {
  const { ok, van } = await withVan(server);
  const row = {
    external_id: "a",
    code: "A",
    van_id: van.id.toUpperCase(),
    currency: "eur",
    km: 0.1,
    leaves_at: "2026-08-12T10:00:00.123456+01:00",
    details: { b: [{ y: 1, x: 2 }], gone: null },
  };
  await ok("trip_upsert", { rows: [row, { ...row, external_id: "b", code: "B", details: null }] });
  const again = await ok("trip_upsert", { rows: [row, { external_id: "b", details: null }] });
  expect(again).toMatchObject({ updated: 0, unchanged: 2 });
});

test("takes 500 rows under one receipt, and its counts survive the clamp", async () => {
  const { ok, call, whole, rows } = await server.workspace();
  const data = await ok("van_upsert", { rows: vans(500) });
  expect(data.created).toBe(500);
  expect(pluck((await whole(data.continuation)).vans, "id")).toEqual(pluck(await rows("fleet_vans"), "id"));
  expect((await rows("svc_receipts")).filter(({ tool }) => tool.startsWith("van_"))).toHaveLength(1);
  await refusal(call("van_upsert", { rows: vans(501) }), "INVALID_FIELD");
});

test.each([
  ["lacks what a new record needs", { code: undefined }, "INVALID_FIELD", "code is required"],
  ["repeats an external_id", { external_id: "fresh" }, "INVALID_FIELD", "rows[1] has the same external_id"],
  ["repeats a unique value", { code: "fresh " }, "STATE_CONFLICT", 'the code "fresh "'],
  ["refers to nothing", { van_id: randomUUID() }, "NOT_FOUND", "van_id"],
  [
    "breaks a check",
    { leaves_at: "2026-08-12T09:00:00Z", returns_at: "2026-08-11T09:00:00Z" },
    "INVALID_FIELD",
    "returns_at",
  ],
  [
    "changes a field that is set once",
    { external_id: "fixed", van_id: randomUUID() },
    "STATE_CONFLICT",
    "van_id is set only",
  ],
])("names a row that %s, and keeps nothing", async (_, bad, code, cause) => {
  const { call, van, trips, rows } = await withVan(server);
  await trips([{ external_id: "old" }, { external_id: "fixed" }]);
  const before = await Promise.all([rows("fleet_trips"), rows("svc_outbox")]);
  const last = { external_id: "bad", code: "Bad", van_id: van.id, ...bad };
  const given = [
    { external_id: "old", notes: "Changed" },
    { external_id: "fresh", code: "Fresh", van_id: van.id },
    last,
  ];

  const message = await refusal(call("trip_upsert", { rows: given }), code);
  expect(message).toContain(`rows[2], with the external_id "${last.external_id}"`);
  expect(message).toContain(cause);
  expect(await Promise.all([rows("fleet_trips"), rows("svc_outbox")])).toEqual(before);
});

test("stores the same records, history and events as one call for each row", async () => {
  const created = [
    {
      code: 'Zoë "\\" 北',
      notes: "",
      km: 1e-7,
      fare_cents: 2 ** 53 - 1,
      currency: "eur",
      details: { a: "1" },
    },
    {
      code: "null",
      day: "2026-08-12",
      leaves_at: "2026-08-12T10:00:00.9996+01:00",
      km: 1e21,
      urgency: "high",
    },
    { code: "3", notes: "kept", details: { b: [null, { c: null }], d: 0.1 } },
    { code: "4", notes: "x", details: { gone: true } },
  ];
  const updated = [
    { details: { a: null, e: "{}" } },
    { day: null, leaves_at: "2026-08-12T23:59:59.9999Z" },
    { details: { d: 2 } },
    { notes: null, details: null },
  ];
  const [bulk, single] = [await withVan(server), await withVan(server)];
  const named = (rows, more) => rows.map((row, index) => ({ external_id: `t${index}`, ...row, ...more }));
  await bulk.trips(named(created));
  await bulk.ok("trip_upsert", { rows: named(updated) });
  for (const [index, row] of named(created).entries())
    await single.ok("trip_update", { id: (await single.trip(row)).id, ...updated[index] });

  const comparable = ({ id, van_id, booked_by, created_at, updated_at, ...rest }) => JSON.stringify(rest);
  const stateOf = async ({ ok, rows }) => ({
    records: (await ok("trip_list")).trips.map(comparable),
    events: (await rows("svc_outbox")).map(({ event, data }) => event + comparable(data)).sort(),
    changes: (await rows("svc_changes"))
      .filter(({ table_name }) => table_name === "fleet_trips")
      .map(({ action, before, after }) => action + comparable({ ...before }) + comparable(after))
      .sort(),
  });
  const expected = await stateOf(single);
  expect([expected.records.length, expected.events.length, expected.changes.length]).toEqual([4, 8, 8]);
  expect(await stateOf(bulk)).toEqual(expected);
});

test("a row may take the unique value that an earlier row gives up", async () => {
  const { ok, van, trips } = await withVan(server);
  await trips([{ external_id: "old", code: "Taken" }]);
  const added = (code) => ({ external_id: code, code, van_id: van.id });
  const rows = [added("First"), { external_id: "old", code: "Moved" }, added("Taken")];
  expect(await ok("trip_upsert", { rows })).toMatchObject({ created: 2, updated: 1 });
  expect(pluck((await ok("trip_list")).trips, "code")).toEqual(["Moved", "First", "Taken"]);
});

test("a row may not take the unique value that a later row gives up, whatever else the call holds", async () => {
  const { call, van, trips } = await withVan(server);
  await trips(["A", "B", "C"].map((code) => ({ external_id: code, code })));
  const [renamed, moved] = [
    { external_id: "A", code: "Renamed" },
    { external_id: "B", code: "Moved" },
  ];
  for (const taker of [
    { external_id: "new", van_id: van.id },
    { external_id: "C", notes: "Swapped" },
  ]) {
    const rows = [renamed, { ...taker, code: "B" }, moved];
    expect(await refusal(call("trip_upsert", { rows }), "STATE_CONFLICT")).toContain("rows[1]");
  }
});

test("an event has a number for a whole number past 2^53, as that of a single update has", async () => {
  const { id, ok, rows, trips } = await withVan(server);
  await trips([{ external_id: "a", currency: "EUR" }]);
  await server.sql("update fleet_trips set fare_cents = 9007199254740993 where workspace_id = $1", id);
  await ok("trip_upsert", { rows: [{ external_id: "a", notes: "Dear" }] });
  const { data } = (await rows("svc_outbox")).find(({ event }) => event === "trip.updated");
  expect(data.fare_cents).toBe(2 ** 53);
});

test("looks up a member once, however many rows name them", async () => {
  const { trip, trips } = await withVan(server);
  const { booked_by: driver_id } = await trip();
  const sent = vi.spyOn(Transaction.prototype, "runAll");
  await trips([{ driver_id }, { driver_id }, { driver_id }]);
  const texts = sent.mock.calls.flatMap(([queries]) => pluck(queries, "text"));
  sent.mockRestore();
  expect(texts.filter((text) => text.includes('from "svc_members"'))).toHaveLength(1);
});

test("writes rows that have the same fields in one statement", async () => {
  const { ok } = await server.workspace();
  await ok("van_upsert", { rows: vans(20) });
  const sent = vi.spyOn(Transaction.prototype, "runAll");
  expect(await ok("van_upsert", { rows: vans(40, { seats: 2 }) })).toMatchObject({
    created: 20,
    updated: 20,
  });
  const texts = sent.mock.calls.flatMap(([queries]) => pluck(queries, "text"));
  sent.mockRestore();
  expect(texts.filter((text) => /(?:insert into|update) "fleet_vans"/.test(text))).toHaveLength(2);
});

test("is no way round the rule in a custom handler", async () => {
  const { ok, call, trip } = await withVan(server);
  const row = { external_id: "s", trip_id: (await trip()).id, address: "Quay" };
  await ok("stop_upsert", { rows: [row] });
  expect(await ok("stop_upsert", { rows: [{ ...row, is_done: true }] })).toMatchObject({ updated: 1 });
  expect(await ok("stop_upsert", { rows: [row] })).toMatchObject({ unchanged: 1 });
  const moved = call("stop_upsert", { rows: [{ ...row, address: "Mill" }] });
  expect(await refusal(moved, "STATE_CONFLICT")).toContain("This stop is done");
});

test("upserts of the same rows at once, in any order, create each row once", async () => {
  const { ok, all } = await server.workspace();
  const answers = await atOnce(6, (index) => {
    const rows = vans(20, { seats: index + 1 });
    return ok("van_upsert", { rows: index % 2 ? rows.reverse() : rows });
  });
  expect(pluck(answers, "created").sort()).toEqual([0, 0, 0, 0, 0, 20]);
  const stored = await all("van_list");
  expect(stored).toHaveLength(20);
  expect(new Set(pluck(stored, "seats")).size).toBe(1);
});
