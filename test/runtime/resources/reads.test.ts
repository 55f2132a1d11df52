import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { pluck, refusal } from "../../handlers/support.ts";
import { useServer } from "../../support/server.ts";
import { withVan } from "./support.ts";

const server = useServer();

describe("over a few trips", () => {
  let workspace;
  beforeAll(async () => {
    workspace = await withVan(server);
    const driver_id = (await workspace.ok("whoami")).member.id;
    await workspace.trips([
      {
        code: "Café Élan",
        urgency: "high",
        day: "2026-08-01",
        km: 0.1,
        fare_cents: 100,
        currency: "EUR",
        driver_id,
      },
      { code: "Müller", urgency: "high", km: 0.2, fare_cents: 250, currency: "EUR" },
      { code: "O’Brien", urgency: "low", day: "2026-08-31", km: 150, fare_cents: 7000, currency: "JPY" },
      { code: "plain", notes: "100% at the cafe", day: "2026-09-01" },
    ]);
    await (await withVan(server)).trips([{ code: "Café", fare_cents: 1, currency: "EUR" }]);
  });
  const [CAFE, MULLER, OBRIEN, PLAIN] = ["Café Élan", "Müller", "O’Brien", "plain"];

  test.each([
    [{ urgency: "high" }, [CAFE, MULLER]],
    [{ urgency: ["low", "normal"] }, [OBRIEN, PLAIN]],
    [{ urgency: "pressing" }, [CAFE]],
    [{ urgency: ["pressing", "low"], km_to: 1 }, [CAFE]],
    [{ driver_id: null }, [MULLER, OBRIEN, PLAIN]],
    [{ driver_id: "no id" }, []],
    [{ currency: "jpy" }, [OBRIEN]],
    [{ is_long: false }, [CAFE, MULLER]],
    [{ day: ["2026-08-01", "2026-09-01"] }, [CAFE, PLAIN]],
    [{ day_from: "2026-08-01", day_to: "2026-08-31" }, [CAFE, OBRIEN]],
    [{ fare_cents_from: 250 }, [MULLER, OBRIEN]],
    [{ external_id: ["x2", "x4", 'a"b\\,{}', "NULL"] }, [MULLER, PLAIN]],
    [{ search: "cafe" }, [CAFE, PLAIN]],
    [{ search: " MULLER " }, [MULLER]],
    [{ search: "O'Brien" }, [OBRIEN]],
    [{ search: "%" }, [PLAIN]],
  ])("the list and the summary agree on %j", async (filters, codes) => {
    expect(pluck(await workspace.all("trip_list", filters), "code")).toEqual(codes);
    const counts = pluck(await workspace.all("trip_summary", filters), "count");
    expect(counts.reduce((sum, count) => sum + count, 0)).toBe(codes.length);
  });

  test("a summary never adds one currency to another, and adds decimals exactly", async () => {
    expect((await workspace.ok("trip_summary")).groups).toEqual([
      { currency: null, count: 1, fare_cents: 0, km: 0 },
      { currency: "EUR", count: 2, fare_cents: 350, km: 0.3 },
      { currency: "JPY", count: 1, fare_cents: 7000, km: 150 },
    ]);
  });

  test("a summary groups dates by month, and pages through its groups", async () => {
    const groups = await workspace.all("trip_summary", { group_by: ["day_month", "urgency"], limit: 1 });
    expect(groups.map(({ day_month, urgency, fare_cents }) => [day_month, urgency, fare_cents])).toEqual([
      [null, "high", 250],
      ["2026-08", "high", 100],
      ["2026-08", "low", 7000],
      ["2026-09", "normal", 0],
    ]);
  });

  test("text is ordered without its case and accents, and an enum as it is listed", async () => {
    const codes = async (order) => pluck(await workspace.all("trip_list", { order, limit: 1 }), "code");
    expect(await codes("-code")).toEqual([PLAIN, OBRIEN, MULLER, CAFE]);
    expect(await codes("urgency")).toEqual([OBRIEN, PLAIN, CAFE, MULLER]);
  });

  test("a cursor is refused under another order or other groups", async () => {
    const { next_cursor: cursor } = await workspace.ok("trip_list", { order: "day", limit: 1 });
    for (const order of ["-day", "km", undefined])
      await refusal(workspace.call("trip_list", { order, cursor }), "INVALID_FIELD");
    const { next_cursor } = await workspace.ok("trip_summary", { group_by: ["urgency"], limit: 1 });
    for (const other of [next_cursor, ""])
      await refusal(workspace.call("trip_summary", { group_by: ["van_id"], cursor: other }), "INVALID_FIELD");
  });

  test("fields keeps only what is asked for, under any order", async () => {
    const rows = await workspace.all("trip_list", { fields: ["km"], order: "-code", limit: 3 });
    expect(rows).toEqual([null, 150, 0.2, 0.1].map((km) => ({ id: expect.any(String), km })));
  });
});

test("a sum that a JSON number would round is refused", async () => {
  const { call, trips } = await withVan(server);
  await trips([1, 2].map(() => ({ fare_cents: Number.MAX_SAFE_INTEGER, currency: "EUR" })));
  expect(await refusal(call("trip_summary"), "PAYLOAD_TOO_LARGE")).toContain("fare_cents");
});

test("a summary groups by the month of creation", async () => {
  const { ok, trip } = await withVan(server);
  const [old, recent] = [await trip(), await trip(), await trip()];
  await server.sql("update fleet_trips set created_at = '2020-01-31T23:59:59Z' where id = $1", old.id);
  expect((await ok("trip_summary", { group_by: ["created_at_month"] })).groups).toMatchObject([
    { created_at_month: "2020-01", count: 1 },
    { created_at_month: recent.created_at.slice(0, 7), count: 2 },
  ]);
});

test("a time that was written with microseconds is found from that time, and not before it", async () => {
  const { ok } = await server.workspace();
  const time = "2026-08-12T09:30:00.123456+02:00";
  await ok("calendar_event_create", { title: "Visit", starts_at: time });
  expect((await ok("calendar_event_list", { since: time })).events).toHaveLength(1);
  expect((await ok("calendar_event_list", { until: time })).events).toEqual([]);
});

test("updated_since finds what was created or changed from that moment", async () => {
  const { ok, trip } = await withVan(server);
  const [old, changed] = [await trip(), await trip()];
  await server.sql(
    "update fleet_trips set updated_at = '2026-01-01' where id in ($1, $2)",
    old.id,
    changed.id,
  );
  const { updated_at } = (await ok("trip_update", { id: changed.id, notes: "New" })).trip;
  expect(pluck((await ok("trip_list", { updated_since: updated_at })).trips, "id")).toEqual([changed.id]);
});

test("any order gives each row once, with ties, nulls last, and rows added meanwhile", async () => {
  const { ok, trip, trips, all } = await withVan(server);
  const kms = fc.sample(fc.constantFrom(null, 0, 0.1, 1e-7, 2.5, 1e21), { seed: 7, numRuns: 14 });
  await trips(kms.map((km) => ({ km })));
  const stored = await all("trip_list");

  for (const [order, limit] of [
    ["km", 1],
    ["km", 4],
    ["-km", 3],
    ["-km", 200],
  ]) {
    const sign = order === "km" ? 1 : -1;
    const expected = stored.toSorted(
      (a, b) => (a.km === null) - (b.km === null) || sign * (a.km - b.km || (a.id < b.id ? -1 : 1)),
    );
    const seen = [];
    for (let cursor, page = 0; cursor !== null; page++) {
      const data = await ok("trip_list", { order, limit, cursor, fields: ["external_id"] });
      seen.push(...data.trips.filter(({ external_id }) => external_id !== null));
      if (page < 2) await trip({ km: page === 0 ? null : 0.1 });
      cursor = data.next_cursor;
    }
    expect(pluck(seen, "id")).toEqual(pluck(expected, "id"));
  }
});

test("rows too large for one page are not skipped on the way to those without a value", async () => {
  const { trip, all } = await withVan(server);
  for (const km of [null, 1, 2, 3]) await trip({ km, notes: "x".repeat(600_000) });
  expect(pluck(await all("trip_list", { order: "km", fields: ["km"] }), "km")).toEqual([1, 2, 3, null]);
});
