// Whichever index a list follows, and however many tries that takes, it gives the rows that a plain query would.
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { dataOf } from "../../runtime/core/call.ts";
import { invoke } from "../../runtime/core/invoke.ts";
import { memberCaller } from "../../runtime/identity/authenticate.ts";
import { caseIndexOf } from "../../runtime/resources/cases.ts";
import { idOf, timeOf } from "../support/many-rows.ts";
import { catalog } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const idsOf = (rows) => rows.map(({ id }) => id);

test("a resource's filters, alone and together, in each order", async () => {
  const workspace = await server.workspace();
  await server.sql(
    `insert into workspace_work_items (workspace_id, id, title, status, due_date)
    select $1, md5(n::text)::uuid, case when n between 300 and 450 then 'Paint ' else 'Sweep ' end || n,
      (array['todo', 'done', 'in_progress', 'done', 'cancelled'])[case when n < 600 then n % 4 + 1 else n % 5 + 1 end],
      case when n % 7 > 0 then current_date + n / 10 - 20 end
    from generate_series(1, 700) n`,
    workspace.id,
  );
  const today = new Date().toISOString().slice(0, 10);
  const FILTERS = [
    [{ due_by: today }, `due_date <= '${today}'`],
    // The index of this case has no id, by which equal dates are ordered.
    [
      { search: "sweep", status: "overdue" },
      "title like 'Sweep%' and status in ('todo', 'in_progress') and due_date < current_date",
    ],
    [{ search: "paint", status: "done" }, "title like 'Paint%' and status = 'done'"],
    [
      { due_date: null, status: ["todo", "cancelled"] },
      "due_date is null and status in ('todo', 'cancelled')",
    ],
    [
      { status: ["overdue", "cancelled", "cancelled"] },
      "status = 'cancelled' or status in ('todo', 'in_progress') and due_date < current_date",
    ],
  ];
  const ORDERS = {
    created_at: "id",
    "-created_at": "id desc",
    "-due_date": "due_date desc nulls last, id desc",
  };
  for (const [input, where] of FILTERS)
    for (const [order, sorting] of Object.entries(ORDERS)) {
      const expected = await server.sql(
        `select id from workspace_work_items where workspace_id = $1 and (${where}) order by ${sorting}`,
        workspace.id,
      );
      expect(expected.length).toBeGreaterThan(20);
      expect(idsOf(await workspace.all("work_item_list", { ...input, order, limit: 21 }))).toEqual(
        idsOf(expected),
      );
    }
});

test("a range that ends just before, at or just after the limit of a try", async () => {
  const workspace = await server.workspace();
  await server.sql(
    `insert into workspace_work_items (workspace_id, id, title, due_date)
    select $1, lpad(n::text, 32, '0')::uuid, n, date '1999-12-31' + n from generate_series(1, 300) n`,
    workspace.id,
  );
  // The first three put the newest match near entry 128 of the index of dates, and the others near that of the list's order.
  for (const last of [127, 128, 129, 171, 172, 173]) {
    const due_by = new Date(Date.UTC(2000, 0, last)).toISOString().slice(0, 10);
    const data = await workspace.ok("work_item_list", { due_by, order: "-created_at", limit: 2 });
    expect(data[catalog.tools.get("work_item_list").page.items].map(({ title }) => Number(title))).toEqual([
      last,
      last - 1,
    ]);
  }
});

test("receipts by time, also those whose id tells another time", async () => {
  const workspace = await server.workspace();
  const shifts = { 100: 300_000, 500: -100_010, 399: 1010, 403: -21, 404: 20 };
  const receipts = Array.from({ length: 800 }, (_, n) => ({
    id: idOf(n),
    at: new Date(Date.parse(timeOf(n)) + (shifts[n] ?? 0)).toISOString(),
  }));
  await server.sql(
    `insert into svc_receipts (workspace_id, id, at, request_id, tool, risk, door, outcome)
    select $1, id, at, id, 'whoami', 'R0', 'api', 'ok' from json_to_recordset($2::text::json) as given(id uuid, at timestamptz)`,
    workspace.id,
    JSON.stringify(receipts),
  );
  for (const [since, until] of [
    [timeOf(400), timeOf(403)],
    [timeOf(399), timeOf(400)],
    [receipts[404].at, timeOf(406)],
    ["0001-01-01T00:00:00Z", timeOf(101)],
  ]) {
    const expected = receipts.filter(({ at }) => at >= since && at < until).reverse();
    expect(idsOf(await workspace.all("receipt_list", { since, until, limit: 50 }))).toEqual(idsOf(expected));
  }
});

test("changes in a period, also those of transactions that began long before", async () => {
  const workspace = await server.workspace();
  const caller = await memberCaller(server.services.database, "console", workspace.org, workspace.email);
  // These changes, by their place, bear another minute. The clock was wrong for the first two.
  const misdated = { 2: 52.5, 68: 43.5 };
  const late = { 25: 16.5, 27: 10.5, 65: 22 };
  const changes = Array.from({ length: 70 }, (_, n) => ({
    record_id: idOf(n),
    at: timeOf(60 * (misdated[n] ?? late[n] ?? n)),
    is_late: n in late,
  }));
  await server.sql(
    `insert into svc_changes (workspace_id, call_id, record_id, at, is_late, table_name, action, after)
    select $1, 0, record_id, at, is_late, 'crm_clients', 'created', '{"name": "Oak"}'
    from json_to_recordset($2::text::json) as given(record_id uuid, at timestamptz, is_late boolean)`,
    workspace.id,
    JSON.stringify(changes),
  );
  const recordsOf = (rows) => rows.map(({ record_id }) => record_id);
  for (const [first, order] of [
    [12, "-at"],
    [20, "at"],
    [45, "-at"],
  ]) {
    const [since, until] = [timeOf(60 * first), timeOf(60 * (first + 6))];
    const expected = recordsOf(changes.filter(({ at }) => at >= since && at < until)).reverse();
    const listed = recordsOf(await workspace.all("change_list", { since, until, order }));
    expect(order === "at" ? listed.reverse() : listed).toEqual(expected);
    const readInput = () => ({ since, until });
    const call = { caller, tool: "change_list_in_words", requestId: randomUUID(), readInput };
    expect(recordsOf(dataOf(await invoke(server.services, call)).changes)).toEqual(expected);
  }
});

test("typed records by their properties, after some have changed and some have gone", async () => {
  const workspace = await server.workspace();
  const choices = ["red", "Red", "blue"];
  const properties = [
    { key: "name", type: "text" },
    { key: "size", type: "number" },
    { key: "seen", type: "date_time" },
    { key: "colour", type: "choice", choices },
  ];
  const { object_type: type } = await workspace.ok("object_type_create", {
    key: "part",
    name: "Part",
    properties,
  });
  const valuesOf = (n) => ({
    name: `${n % 3 ? "É" : "e"}${n % 11} ${n > 280 ? "late" : "early"}`,
    size: n % 9 ? ((n * 37) % 101) * 10 ** ((n % 5) - 2) * (n % 2 ? 1 : -1) || 0 : undefined,
    seen: timeOf(n % 50),
    colour: choices[n % 4],
  });
  const inWorkspace = (text, ...values) => server.sql(text, workspace.id, ...values);
  await inWorkspace(
    "insert into records_records (workspace_id, object_type_id, properties) select $1, $2, jsonb_array_elements($3::text::jsonb)",
    type.id,
    JSON.stringify(Array.from({ length: 300 }, (_, n) => valuesOf(n))),
  );
  const having = (size) => `workspace_id = $1 and (properties ->> 'size')::float8 ${size}`;
  await inWorkspace(
    `update records_records set properties = properties - 'colour' || '{"size": 7}' where ${having("> 5000")}`,
  );
  await inWorkspace(`delete from records_records where ${having("< -5000")}`);

  const stored = await workspace.rows("records_records");
  const [{ count }] = await inWorkspace(
    "select count(*)::integer from records_values where workspace_id = $1",
  );
  expect(count).toBe(stored.flatMap((row) => Object.keys(row.properties)).length);

  const positions = {
    name: (name) => name.replace("É", "e"),
    size: (size) => size,
    seen: (seen) => seen,
    colour: (colour) => choices.indexOf(colour),
  };
  const compare = (a, b) => Number(a > b) - Number(a < b);
  const FILTERS = [
    [{}, () => true],
    [{ from: { size: -0.5 }, to: { size: 70 } }, ({ size }) => size >= -0.5 && size <= 70],
    [
      { equal: { colour: "red" }, search: " late" },
      ({ colour, name }) => colour === "red" && name.endsWith("late"),
    ],
    [{ equal: { size: 7, colour: null } }, ({ size, colour }) => size === 7 && !colour],
  ];
  for (const [turn, [input, keeps]] of FILTERS.entries())
    for (const [index, [key, positionOf]] of Object.entries(positions).entries()) {
      const sign = (turn + index) % 2 ? -1 : 1;
      const expected = stored
        .filter((row) => keeps(row.properties))
        .map(({ id, properties }) => ({ id, at: key in properties ? positionOf(properties[key]) : null }))
        .sort(
          (a, b) => (a.at === null) - (b.at === null) || sign * (compare(a.at, b.at) || compare(a.id, b.id)),
        );
      const order = `${sign < 0 ? "-" : ""}properties.${key}`;
      expect(expected).not.toEqual([]);
      expect(idsOf(await workspace.all("records_list", { objectTypeKey: "part", ...input, order }))).toEqual(
        idsOf(expected),
      );
    }
});

describe("a filter's case is indexed by what cannot change", () => {
  const trips = catalog.resources["fleet.trip"];

  test.each([
    "urgency in ('low', 'a) or now(') or not (km > 1.5 and day is null)",
    `"km" <> -1 and not is_long`,
  ])("%s", (where) => expect(caseIndexOf(trips, where)).toEqual({ where }));

  test.each([
    ["code = 'a and b' AND day < current_date - 7", { where: "code = 'a and b'", timed: "day" }],
    ["returns_at >= now() + interval '1 day'", { timed: "returns_at" }],
    ["km > 1 and day = 'today' and returns_at > day", { where: "km > 1" }],
    ["km > 1 and day < current_date or km < 1", undefined],
    ["not (km > 1 and km < 9 and day < current_date)", undefined],
    ["code = current_user", undefined],
    ["true", undefined],
  ])("%s", (condition, index) => expect(caseIndexOf(trips, condition)).toEqual(index));
});
