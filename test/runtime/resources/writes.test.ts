import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { atOnce, outcomes, pluck, refusal, times } from "../../handlers/support.ts";
import { useServer } from "../../support/server.ts";
import { withVan } from "./support.ts";

const server = useServer();

test("a resource with no handler creates, reads, changes and deletes its records", async () => {
  const { ok, call } = await server.workspace();
  const { van } = await ok("van_create", { plate: "AB-1" });
  expect(van).toEqual({
    id: expect.any(String),
    plate: "AB-1",
    status: "parked",
    seats: null,
    external_id: null,
    created_at: expect.any(String),
    updated_at: van.created_at,
  });
  expect((await ok("van_get", { id: van.id })).van).toEqual(van);

  await ok("van_update", { id: van.id, status: "out", seats: 3 });
  const { van: changed } = await ok("van_update", { id: van.id, seats: null });
  expect(changed).toMatchObject({ plate: "AB-1", status: "out", seats: null });
  expect((await ok("van_list")).vans).toEqual([changed]);
  await refusal(call("van_update", { id: van.id, plate: null }), "INVALID_FIELD");

  expect((await ok("van_delete", { id: van.id })).van).toEqual(changed);
  for (const tool of ["van_get", "van_update", "van_delete"])
    expect(await refusal(call(tool, { id: van.id }), "NOT_FOUND")).toContain("no van");
});

test("of the writers who read one updated_at, exactly one wins, however soon they follow it", async () => {
  const { call, van } = await withVan(server);
  let expected_updated_at = van.updated_at;
  for (let round = 0; round < 5; round++) {
    const answers = await atOnce(4, (index) =>
      call("van_update", { id: van.id, expected_updated_at, seats: index + 1 }),
    );
    expect(outcomes(answers)).toEqual([...times(3, "REVISION_CONFLICT"), "ok"]);
    expected_updated_at = answers.find(({ data }) => data).data.van.updated_at;
  }
});

test("a field is as open to callers as its access says", async () => {
  const { ok, call, van, trip, rows } = await withVan(server);
  const made = await trip({ km: 120 });
  expect(made).toMatchObject({ is_long: true, booked_by: (await ok("whoami")).member.id });
  expect(made).not.toHaveProperty("pin");
  expect(await rows("fleet_trips")).toMatchObject([{ pin: "0000" }]);
  for (const closed of [{ van_id: van.id }, { booked_by: null }, { is_long: false }, { pin: "1" }])
    await refusal(call("trip_update", { id: made.id, ...closed }), "UNKNOWN_FIELD");
  await refusal(call("trip_list", { fields: ["pin"] }), "INVALID_FIELD");
});

test("a merged object changes key by key", async () => {
  const { ok, trip } = await withVan(server);
  const { id } = await trip({ details: { a: 1, b: 2 } });
  const change = async (details) => (await ok("trip_update", { id, details })).trip.details;
  expect(await change({ b: null, c: { d: 3 } })).toEqual({ a: 1, c: { d: 3 } });
  expect(await change(null)).toEqual({});
});

describe("a value that nobody can have meant", () => {
  const INSANE = [
    ["code", "   "],
    ["code", "\u00A0\t\u200B"],
    ["external_id", " "],
    ["currency", "ERU"],
    ["day", "0026-08-12"],
    ["day", "3026-08-12"],
    ["leaves_at", "0026-08-12T09:00:00.000Z"],
  ];

  test.each(INSANE)("is refused by its field's name: %s %j", async (field, value) => {
    const { call, van, trip, rows } = await withVan(server);
    const { id } = await trip();
    const before = await rows("fleet_trips");
    const given = { code: "New", van_id: van.id, [field]: value };
    const messages = [
      await refusal(call("trip_create", given), "INVALID_FIELD"),
      await refusal(call("trip_update", { id, [field]: value }), "INVALID_FIELD"),
      await refusal(call("trip_upsert", { rows: [{ external_id: "a", ...given }] }), "INVALID_FIELD"),
    ];
    for (const message of messages) expect(message).toContain(`${field} must`);
    expect(await rows("fleet_trips")).toEqual(before);
  });

  test.each(INSANE)("stays readable and editable where it is stored: %s %j", async (field, value) => {
    const { ok, trip } = await withVan(server);
    const { id } = await trip();
    await server.sql(`update fleet_trips set ${field} = $1 where id = $2`, value, id);
    expect((await ok("trip_get", { id })).trip[field]).toBe(value);
    const { trip: edited } = await ok("trip_update", { id, notes: "Seen", [field]: value });
    expect(edited).toMatchObject({ notes: "Seen", [field]: value });
  });

  test("is not a currency in small letters, an emoji, or the year that means never", async () => {
    const { trip } = await withVan(server);
    const made = await trip({ code: "❤️", currency: "eur", day: "9999-12-31" });
    expect(made).toMatchObject({ code: "❤️", currency: "EUR", day: "9999-12-31" });
  });
});

test("a unique text is a duplicate in any case and with any outer spaces, but only in its own workspace", async () => {
  const { call, ok, van, trip } = await withVan(server);
  const [first, second] = [await trip({ code: "INV-1" }), await trip()];
  for (const code of ["INV-1", "INV-1 ", "inv-1"]) {
    const message = await refusal(call("trip_create", { code, van_id: van.id }), "STATE_CONFLICT");
    expect(message).toContain(`the code ${JSON.stringify(code)}`);
    await refusal(call("trip_update", { id: second.id, code }), "STATE_CONFLICT");
  }
  expect((await ok("trip_update", { id: first.id, code: "inv-1" })).trip.code).toBe("inv-1");
  expect((await (await withVan(server)).trip({ code: "INV-1" })).code).toBe("INV-1");
});

test("an external_id is unique, exact, and a filter", async () => {
  const { call, ok } = await server.workspace();
  for (const external_id of ["a1", "A1"]) await ok("van_create", { plate: external_id, external_id });
  const message = await refusal(call("van_create", { plate: "X", external_id: "a1" }), "STATE_CONFLICT");
  expect(message).toContain('external_id "a1"');
  expect(pluck((await ok("van_list", { external_id: "A1" })).vans, "plate")).toEqual(["A1"]);
});

test("a check holds against the stored values too", async () => {
  const { call, trip } = await withVan(server);
  const { id } = await trip({ leaves_at: "2026-08-12T09:00:00Z" });
  const early = call("trip_update", { id, returns_at: "2026-08-12T08:00:00Z" });
  expect(await refusal(early, "INVALID_FIELD")).toBe("returns_at must not be before leaves_at.");
});

describe("a reference", () => {
  test("to nothing, or into another workspace, is not found, and the message names the field", async () => {
    const [{ call }, theirs] = [await withVan(server), await withVan(server)];
    for (const van_id of ["no id", randomUUID(), theirs.van.id])
      expect(await refusal(call("trip_create", { code: "A", van_id }), "NOT_FOUND")).toMatch(
        /no van .* van_id/,
      );
  });

  test("to a member takes an active one, and a record keeps one who has left", async () => {
    const { call, ok, trip, member, admin } = await withVan(server);
    const driver = await member();
    const [theirs, other] = [await trip({ driver_id: driver.memberId }), await trip()];
    await admin("workspace_member_set", { email: driver.email, status: "inactive" });

    await refusal(call("trip_update", { id: other.id, driver_id: driver.memberId }), "NOT_FOUND");
    const kept = await ok("trip_update", { id: theirs.id, driver_id: driver.memberId, notes: "Left" });
    expect(kept.trip).toMatchObject({ driver_id: driver.memberId, notes: "Left" });
    const stranger = (await (await server.workspace()).ok("whoami")).member.id;
    await refusal(call("trip_update", { id: other.id, driver_id: stranger }), "NOT_FOUND");
  });
});

describe("a delete", () => {
  test("is refused if a record that would go with it is referred to, and says so", async () => {
    const { call, ok, trip } = await withVan(server);
    const { id } = await trip();
    const { stop } = await ok("stop_create", { trip_id: id, address: "Quay Street" });
    await server.sql(
      "create table parcels (workspace_id uuid, stop_id uuid, foreign key (workspace_id, stop_id) references fleet_stops (workspace_id, id))",
    );
    onTestFinished(() => server.sql("drop table parcels"));
    await server.sql("insert into parcels select workspace_id, id from fleet_stops where id = $1", stop.id);

    expect(await refusal(call("trip_delete", { id }), "STATE_CONFLICT")).toContain(
      "by rows of parcels (through records that would be deleted along with it)",
    );
    expect((await ok("stop_get", { id: stop.id })).stop).toEqual(stop);
  });

  test("is refused while records refer to it, and says which", async () => {
    const { call, ok, van, trip, key } = await withVan(server);
    const trips = [await trip(), await trip()];
    const message = await refusal(call("van_delete", { id: van.id }), "STATE_CONFLICT");
    expect(message).toContain(`2 trips (${pluck(trips, "id").join(", ")})`);

    const blind = await key({ scopes: ["fleet.vans.write"] });
    expect(await refusal(blind.call("van_delete", { id: van.id }), "STATE_CONFLICT")).toContain(
      "by trips, so",
    );
    expect((await ok("van_get", { id: van.id })).van).toEqual(van);
  });

  test("clears or takes along the records whose reference says so", async () => {
    const { ok, trip } = await withVan(server);
    const { van: relief } = await ok("van_create", { plate: "Relief" });
    const { id: trip_id } = await trip();
    const { stop } = await ok("stop_create", { trip_id, relief_van_id: relief.id, address: "Quay" });

    await ok("van_delete", { id: relief.id });
    const { stop: cleared } = await ok("stop_get", { id: stop.id });
    expect(cleared.relief_van_id).toBeNull();
    expect(cleared.updated_at > stop.updated_at).toBe(true);
    await ok("trip_delete", { id: trip_id });
    expect((await ok("stop_list")).stops).toEqual([]);
  });

  test("can have a scope of its own", async () => {
    const { key, trip } = await withVan(server);
    const writer = await key({ scopes: ["fleet.trips.write"] });
    await refusal(writer.call("trip_delete", { id: (await trip()).id }), "SCOPE_REQUIRED");
  });
});

test("each change fires its event once, with the record and none of its hidden fields", async () => {
  const { ok, call, trip, trips, rows } = await withVan(server);
  const made = await trip();
  const { trip: changed } = await ok("trip_update", { id: made.id, notes: "Late" });
  await ok("trip_update", { id: made.id });
  await refusal(call("trip_update", { id: made.id, currency: "ERU" }), "INVALID_FIELD");
  await ok("trip_delete", { id: made.id });
  await trips([{ external_id: "a", code: "A" }]);
  await trips([{ external_id: "a", code: "A" }]);

  expect((await rows("svc_outbox")).map(({ event, data }) => [event, data])).toEqual([
    ["trip.created", made],
    ["trip.updated", changed],
    ["trip.deleted", changed],
    ["trip.created", expect.objectContaining({ external_id: "a" })],
  ]);
});
