import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { ENVELOPE_LIMIT } from "../../../runtime/contract/envelope.ts";
import { invoke } from "../../../runtime/core/invoke.ts";
import { memberCaller } from "../../../runtime/identity/authenticate.ts";
import { ConnectionError, DatabaseError, query } from "../../../runtime/storage/driver.ts";
import { postgresDriver } from "../../../runtime/storage/postgres-driver.ts";
import { sqlOver } from "../../support/database.ts";
import { migrate } from "../../support/migrate.ts";
import { createDatabase, onPostgres } from "../../support/postgres.ts";
import { catalog, journals } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const withTools = (change) => ({
  ...catalog,
  tools: new Map([...catalog.tools].map(([name, tool]) => [name, { ...tool, ...change(tool) }])),
});
const withTripsAs = (reshape) =>
  withTools(
    ({ name, serialise }) =>
      name.startsWith("trip_") && { serialise: (output) => ({ trip: reshape(serialise(output).trip) }) },
  );

const fast = useServer();
/** Its handlers offer no statement. */
const general = useServer({
  catalog: withTools(({ handler }) => handler.plan && { handler: (input, ctx) => handler(input, ctx) }),
});

const keyed = { idempotencyKey: "key-1" };
const twenty = (call) => Promise.all(Array.from({ length: 20 }, (_, index) => call(index)));

async function fleet(server) {
  const workspace = await server.workspace();
  const { van } = await workspace.ok("van_create", { plate: "V 1" });
  const { trip } = await workspace.ok("trip_create", { code: "T-1", van_id: van.id });
  const driver = await workspace.member();
  return { ...workspace, van, trip, driver };
}

/** Counts the batches that reach the database while `work` runs, apart from the key's look-up. */
async function roundTrips(work) {
  const { driver } = fast.services.database;
  const batches = [];
  const connect = driver.connect.bind(driver);
  const spies = [
    vi.spyOn(driver, "connect").mockImplementation(async () => {
      const connection = await connect();
      return { ...connection, batch: (queries) => batches.push(queries) && connection.batch(queries) };
    }),
    // The embedded driver sends its own batches through a connection.
    onPostgres && vi.spyOn(driver, "batch"),
  ].filter(Boolean);
  try {
    await work();
    batches.push(...(spies[1]?.mock.calls.map(([queries]) => queries) ?? []));
    return batches.filter((queries) => !queries.some(({ text }) => text.includes("svc_api_keys"))).length;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

describe("round trips after the key's look-up", () => {
  test.each([
    ["with a key", () => ({ idempotencyKey: randomUUID() })],
    ["without a key", () => ({})],
  ])("a create, an update and a delete %s take one each, events included", async (_, options) => {
    const workspace = await fleet(fast);
    const { van, trip, driver } = workspace;
    const calls = [
      ["van_create", { plate: "V 2" }],
      ["trip_create", { code: "T-2", van_id: van.id, driver_id: driver.memberId }],
      ["trip_update", { id: trip.id, details: { a: 1 }, expected_updated_at: trip.updated_at }],
      ["trip_delete", { id: trip.id }],
    ];
    fast.services.queue.onEnqueued = vi.fn();
    for (const [tool, input] of calls)
      expect(await roundTrips(() => workspace.ok(tool, input, options())), tool).toBe(1);
    expect((await workspace.rows("svc_outbox")).map(({ event }) => event)).toEqual(
      ["created", "created", "updated", "deleted"].map((name) => `trip.${name}`),
    );
    expect(fast.services.queue.onEnqueued).toHaveBeenCalledTimes(3);
  });

  test("the general path takes three", async () => {
    const workspace = await fleet(general);
    expect(await roundTrips(() => workspace.ok("van_create", { plate: "V 2" }, keyed))).toBe(3);
  });
});

/** Ids and the times of this run differ between two workspaces. Their lengths do not. */
const masked = (text) =>
  text
    .replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, "<id>")
    .replace(/"(created_at|updated_at|at)":"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z"/g, '"$1":"<now>"');

async function traces(server, workspace) {
  await server.runJobs(workspace, "svc.dispatch_event");
  const rows = async (table, pick) => masked(JSON.stringify((await workspace.rows(table)).map(pick)));
  return [
    await rows("fleet_trips", (row) => row),
    await rows("svc_outbox", ({ event, data, receipt_id }) => [event, data, receipt_id]),
    await rows("svc_receipts", ({ input_hash, ...row }) => ({ ...row, input_hash: input_hash?.length })),
  ];
}

test("both paths give the same answers, replays, rows, events and receipts for odd values", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 12 }).filter((value) => !value.includes("\0")),
    fc.constantFrom("", " ", '"\\/', "\u0001\b\u001f\u007f", "\u2028😀é", "null", "123", "$1 $& %s", "0}}"),
  );
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.constantFrom(0, 1e15, 1e21, 1e-7, 0.1 + 0.2, 2 ** 53, 5e-324),
  );
  const name = fc.oneof(text, fc.constantFrom("2", "10", "b", "aa", "__proto__", "toJSON", "receipt"));
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 2 },
      fc.constant(null),
      fc.boolean(),
      text,
      number,
      fc.array(tie("json"), { maxLength: 3 }),
      fc.dictionary(name, tie("json"), { maxKeys: 3 }),
    ),
  }));
  const time = fc.constantFrom(
    "2026-08-12T09:30:00Z",
    "2026-08-12T09:30:00.5+05:45",
    "2030-01-01T00:00:00.123999Z",
    "9999-12-31T23:59:59.999Z",
    "0026-01-01T00:00:00Z",
  );
  const orNull = (value) => fc.option(value, { freq: 6 });
  const fields = fc.record(
    {
      notes: orNull(
        fc.oneof(
          { weight: 9, arbitrary: text },
          { weight: 1, arbitrary: fc.constantFrom("😀".repeat(3000), "x".repeat(10_600)) },
        ),
      ),
      urgency: fc.constantFrom("low", "high"),
      day: orNull(fc.constantFrom("2024-02-29", "9999-12-31")),
      leaves_at: orNull(time),
      returns_at: orNull(time),
      km: orNull(number.map(Math.abs)),
      fare_cents: orNull(fc.constantFrom(0, 1, Number.MAX_SAFE_INTEGER)),
      currency: fc.constantFrom("eur", "JPY"),
      external_id: orNull(text),
      details: fc.dictionary(name, json, { maxKeys: 4 }),
    },
    { requiredKeys: [] },
  );

  const [first, second] = [await fleet(fast), await fleet(general)];
  const attempts = vi.spyOn(fast.services.database, "commitAtOnce");
  onTestFinished(() => attempts.mockRestore());
  async function story(workspace, code, initial, changes) {
    const answers = [];
    async function twice(tool, input) {
      const options = { idempotencyKey: randomUUID() };
      const answer = await workspace.call(tool, input, options);
      if (answer.status === 200) expect((await workspace.call(tool, input, options)).text).toBe(answer.text);
      if (answer.body.meta?.truncated === false)
        expect(answer.body.meta.original_chars).toBe(answer.text.length);
      answers.push(masked(answer.text));
      return answer.data?.trip.id;
    }
    const given = Object.fromEntries(Object.entries(initial).filter(([, value]) => value !== null));
    const id = await twice("trip_create", { ...given, code, van_id: workspace.van.id });
    await twice("trip_update", { ...changes, id: id ?? workspace.trip.id });
    if (id) await twice("trip_delete", { id });
    return answers;
  }
  const numRuns = Number(process.env.TEST_RUNS ?? 30);
  await fc.assert(
    fc.asyncProperty(text, fields, fields, async (...given) => {
      expect(await story(first, ...given)).toEqual(await story(second, ...given));
    }),
    { numRuns, seed: Number(process.env.TEST_SEED ?? 1) },
  );
  expect(await traces(fast, first)).toEqual(await traces(general, second));
  const written = attempts.mock.settledResults.filter(({ value }) => value?.rows?.length === 1);
  expect(written.length).toBeGreaterThan(numRuns);
});

test.each([
  ["no such record", () => ["trip_update", { id: randomUUID(), notes: "a" }], "NOT_FOUND"],
  [
    "another workspace's record",
    async () => ["trip_delete", { id: (await fleet(fast)).trip.id }],
    "NOT_FOUND",
  ],
  ["an id that is no uuid", () => ["van_delete", { id: "none" }], "NOT_FOUND"],
  [
    "a stale revision",
    ({ trip }) => ["trip_update", { id: trip.id, notes: "a", expected_updated_at: "2020-01-01T00:00:00Z" }],
    "REVISION_CONFLICT",
  ],
  ["a duplicate", ({ van }) => ["trip_create", { code: " t-1", van_id: van.id }], "STATE_CONFLICT"],
  ["a missing van", () => ["trip_create", { code: "T-2", van_id: randomUUID() }], "NOT_FOUND"],
  ["a van that is referred to", ({ van }) => ["van_delete", { id: van.id }], "STATE_CONFLICT"],
  ["a blank code", ({ trip }) => ["trip_update", { id: trip.id, code: " " }], "INVALID_FIELD"],
  [
    "a member who has left",
    async ({ trip, driver }) => {
      await fast.sql("update svc_members set status = 'inactive' where id = $1", driver.memberId);
      return ["trip_update", { id: trip.id, driver_id: driver.memberId }];
    },
    "NOT_FOUND",
  ],
  ["no change", ({ trip }) => ["trip_update", { id: trip.id }], undefined],
])("%s ends as on the general path, and leaves the same behind", async (_, callFor, code) => {
  const outcomes = [];
  for (const server of [fast, general]) {
    const workspace = await fleet(server);
    const answer = await workspace.call(...(await callFor(workspace)), keyed);
    expect(answer.error?.code).toBe(code);
    const keys = await workspace.rows("svc_idempotency_keys");
    outcomes.push([masked(answer.text), keys.length, await traces(server, workspace)]);
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
});

test("an answer is whole up to the limit, and clamped from the next character on", async () => {
  const workspace = await fleet(fast);
  const update = (length) =>
    workspace.call(
      "trip_update",
      { id: workspace.trip.id, notes: "x".repeat(length) },
      { idempotencyKey: randomUUID() },
    );
  const longest = ENVELOPE_LIMIT - (await update(10_000)).text.length + 10_000;
  for (let length = longest - 6; length <= longest + 2; length++) {
    await update(0);
    const { body, text } = await update(length);
    expect([body.meta.truncated, text.length <= ENVELOPE_LIMIT]).toEqual([length > longest, true]);
  }
  expect(await workspace.rows("svc_outbox")).toHaveLength(1 + 1 + 2 * 9);
});

test("values that only SQL can store are answered as a read answers them", async () => {
  const workspace = await fleet(fast);
  const { id } = workspace.trip;
  const details = '{"a": 1.50, "b": 12345678901234567890, "c": 1e400}';
  await fast.sql("update fleet_trips set km = 'NaN', details = $2 where id = $1", id, details);
  let answer;
  expect(await roundTrips(async () => (answer = await workspace.ok("trip_update", { id, notes: "a" })))).toBe(
    1,
  );
  expect(JSON.stringify(answer.trip)).toBe(JSON.stringify((await workspace.ok("trip_get", { id })).trip));
});

describe("a stored draft", () => {
  const reshaped = useServer({ catalog: withTripsAs(({ notes, ...trip }) => ({ added: 1, ...trip })) });
  const closing = (trip) => ({ ...trip, details: trip.details && { shown: trip.details.shown } });
  const heard = [];
  const closed = useServer({
    catalog: {
      ...withTripsAs(closing),
      eventSerialisers: { ...catalog.eventSerialisers, "trip.updated": closing },
      contributions: [{ subscribers: [async ({ data }) => void heard.push(data.details)] }],
    },
  });

  test("holds no hidden field, and replays the same bytes after the record and its resource have changed", async () => {
    const workspace = await fleet(fast);
    const input = { id: workspace.trip.id, notes: "First" };
    const first = await workspace.call("trip_update", input, keyed);
    await workspace.ok("trip_update", { ...input, notes: "Second" });
    const stored = [await workspace.rows("svc_idempotency_keys"), await workspace.rows("svc_outbox")];
    expect(JSON.stringify(stored)).toMatch(/First/);
    expect(JSON.stringify(stored)).not.toMatch(/pin|_search/);

    const caller = await reshaped.services.authenticateKey(workspace.token, "api");
    const call = { caller, tool: "trip_update", requestId: randomUUID(), readInput: () => input, ...keyed };
    expect((await invoke(reshaped.services, call)).body).toBe(first.text);
    expect(await workspace.rows("fleet_trips")).toMatchObject([{ notes: "Second" }]);
  });

  test("gives out no member of a field that the contract leaves out, nor does its event", async () => {
    const workspace = await fleet(closed);
    const input = { id: workspace.trip.id, details: { shown: 1, secret: 2 } };
    const first = await workspace.call("trip_update", input, keyed);
    expect([first.data.trip.details, first.body.meta.original_chars]).toEqual([
      { shown: 1 },
      first.text.length,
    ]);
    expect((await workspace.call("trip_update", input, keyed)).text).toBe(first.text);
    await closed.runJobs(workspace, "svc.dispatch_event");
    expect(heard).toContainEqual({ shown: 1 });
  });
});

test("a key is taken by either path for both, and is free again once it has expired", async () => {
  const workspace = await fleet(fast);
  const create = (plate) => workspace.call("van_create", { plate }, keyed);
  await workspace.ok("lab_create_note", { title: "A" }, keyed);
  expect((await create("A")).error.code).toBe("IDEMPOTENCY_CONFLICT");
  await fast.sql(
    "update svc_idempotency_keys set expires_at = now() - interval '1 second' where workspace_id = $1",
    workspace.id,
  );
  expect([(await create("A")).status, (await create("B")).error.code]).toEqual([200, "IDEMPOTENCY_CONFLICT"]);
  expect(await workspace.rows("fleet_vans")).toHaveLength(2);
});

test("a console form's answer is still sealed, and a run's guard still runs first", async () => {
  const workspace = await fast.workspace();
  const caller = await memberCaller(fast.services.database, "console", workspace.org, workspace.email);
  const create = (options) =>
    invoke(fast.services, {
      caller,
      tool: "van_create",
      requestId: randomUUID(),
      readInput: () => ({ plate: "SEALED" }),
      ...options,
    });
  await create(keyed);
  expect((await workspace.rows("svc_idempotency_keys")).map(({ body }) => body.includes("SEALED"))).toEqual([
    false,
  ]);
  await expect(
    create({ oversight: { writes: "run", guard: () => Promise.reject(new Error("Cancelled")) } }),
  ).rejects.toThrow();
  expect(await workspace.rows("fleet_vans")).toHaveLength(1);
});

test.each([
  ["a lost connection", new ConnectionError("CONNECTION_CLOSED")],
  ["a shutdown", new DatabaseError("57P01", undefined, "terminating connection")],
  ["a full disk", new DatabaseError("53100", undefined, "the disk is full")],
])("after %s, when the write may have committed, it is not made again", async (_, error) => {
  const workspace = await fast.workspace();
  const { database } = fast.services;
  const commit = database.commitAtOnce.bind(database);
  const spy = vi
    .spyOn(database, "commitAtOnce")
    .mockImplementationOnce((...given) => commit(...given).then(() => Promise.reject(error)));
  onTestFinished(() => spy.mockRestore());
  expect((await workspace.call("van_create", { plate: "A" })).error.code).toBe("UNAVAILABLE");
  expect(await workspace.rows("fleet_vans")).toHaveLength(1);
});

test("an answer is replayed although a full disk refuses the write's statement", async () => {
  const workspace = await fast.workspace();
  const first = await workspace.call("van_create", { plate: "A" }, keyed);
  const spy = vi.spyOn(fast.services.database, "commitAtOnce");
  onTestFinished(() => spy.mockRestore());
  spy.mockRejectedValueOnce(new DatabaseError("53100", undefined, "the disk is full"));
  expect((await workspace.call("van_create", { plate: "A" }, keyed)).text).toBe(first.text);
  expect(spy).toHaveBeenCalledOnce();
});

describe("twenty at once", () => {
  test("with one key make one record, one event and one receipt, and get equal answers", async () => {
    const workspace = await fleet(fast);
    const answers = await twenty(() =>
      workspace.call("trip_update", { id: workspace.trip.id, notes: "a" }, keyed),
    );
    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`200 ${answers[0].text}`]),
    );
    expect(await workspace.rows("svc_outbox")).toHaveLength(2);
    expect(await workspace.all("receipt_list", { tool: "trip_update" })).toHaveLength(1);
  });

  test("from one revision have one winner", async () => {
    const workspace = await fleet(fast);
    const { id, updated_at } = workspace.trip;
    const answers = await twenty((km) =>
      workspace.call("trip_update", { id, km, expected_updated_at: updated_at }),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  });

  test("that merge different keys all keep theirs", async () => {
    const workspace = await fleet(fast);
    const { id } = workspace.trip;
    const answers = await twenty((n) => workspace.ok("trip_update", { id, details: { [`k${n}`]: n } }));
    expect(new Set(answers.map(({ trip }) => Object.keys(trip.details).length)).size).toBe(20);
  });
});

describe.runIf(onPostgres).each([
  ["without prepared statements, as behind PgBouncer", "prepare=false"],
  ["where transactions are serializable by default", "default_transaction_isolation=serializable"],
])("%s", (_, parameter) => {
  const other = useServer(async () => {
    const { url, adminUrl } = await createDatabase(inject("databasePrefix"), inject("template"));
    const admin = postgresDriver(adminUrl, 1);
    drivers.push(admin, postgresDriver(`${url}?${parameter}`));
    return { on: { database: await migrate(drivers.at(-1), journals), sql: sqlOver(admin) } };
  });
  const drivers = [];
  afterAll(() => Promise.all(drivers.map((driver) => driver.close())));

  test("twenty updates of one record at once all succeed", async () => {
    const { trip, driver, ok } = await fleet(other);
    const changes = {
      id: trip.id,
      driver_id: driver.memberId,
      day: "2026-02-28",
      fare_cents: 5,
      currency: "EUR",
    };
    await twenty((km) =>
      ok("trip_update", { ...changes, km, details: { [km]: km } }, { idempotencyKey: `${km}` }),
    );
    const { details, ...deleted } = (await ok("trip_delete", { id: trip.id }, keyed)).trip;
    expect(deleted).toMatchObject(changes);
    expect(Object.keys(details)).toHaveLength(20);
  });
});

// The embedded database runs one transaction at a time.
describe.runIf(onPostgres)("beside another transaction", () => {
  const impatient = useServer({ idempotency: { leaseMs: 1500, waitMs: 200 } });
  const whileHolding = (workspace, lock, work) =>
    fast.services.database.transaction(workspace.id, (holder) => holder.run(lock).then(() => work(holder)));

  test("a key whose holder has stored nothing yet is not taken", async () => {
    const workspace = await impatient.workspace();
    const caller = await workspace.member();
    const lock = query("select pg_advisory_xact_lock(hashtextextended($1, 0))", `${caller.memberId} key-1`);
    const answer = await whileHolding(workspace, lock, () =>
      caller.call("van_create", { plate: "A" }, keyed),
    );
    expect([answer.error.code, await workspace.rows("fleet_vans")]).toEqual(["UNAVAILABLE", []]);
  });

  test("a locked row or table is waited for until the time limit, and not again on the general path", async () => {
    const workspace = await fleet(fast);
    const { id } = workspace.trip;
    await whileHolding(workspace, query("select from fleet_trips for update"), async (holder) => {
      await holder.run(query("lock table fleet_stops"));
      const transactions = vi.spyOn(fast.services.database, "transaction");
      onTestFinished(() => transactions.mockRestore());
      const answers = await Promise.all([
        workspace.call("trip_update", { id, notes: "a" }, keyed),
        // This statement is new to the connection, so it meets the lock while it is prepared.
        workspace.call("stop_create", { trip_id: id, address: "a" }),
      ]);
      expect(answers.map(({ error }) => error.code)).toEqual(["UNAVAILABLE", "UNAVAILABLE"]);
      expect(transactions).not.toHaveBeenCalled();
    });
    expect(await workspace.rows("svc_idempotency_keys")).toEqual([]);
  });
});
