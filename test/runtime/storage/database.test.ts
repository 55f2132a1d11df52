import { eq, sql } from "drizzle-orm";
import { clients } from "svc/modules/crm";
import { describe, expect, test } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { drizzleOver } from "../../../runtime/storage/drizzle.ts";
import { notes } from "../../fixture/handlers/lab/tables.ts";
import { onPostgres } from "../../support/postgres.ts";
import { holdFirstRun } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const insertClient = query("insert into crm_clients (name, status) values ('A', 'active')");

test.each([
  [sql`${"2026-08-12T11:30:00.5+02:00"}::timestamptz`, "2026-08-12T09:30:00.500Z"],
  [sql`${new Date("0001-01-01T00:00:00Z")}::timestamptz`, "0001-01-01T00:00:00.000Z"],
  [sql`'2026-08-12 09:30:00.123456+00'::timestamptz`, "2026-08-12T09:30:00.123Z"],
  [sql`${"2026-08-12"}::date`, "2026-08-12"],
  [sql`${Number.MAX_SAFE_INTEGER}::bigint`, Number.MAX_SAFE_INTEGER],
  [sql`9007199254740993::bigint`, "9007199254740993"],
  [sql`1.10::numeric`, "1.10"],
  [sql`${false}::boolean`, false],
  [sql`${Buffer.from([0, 255, 92])}::bytea`, Buffer.from([0, 255, 92])],
  [sql`${{ a: "123" }}::jsonb`, { a: "123" }],
  [sql`${'"123"'}::jsonb`, "123"],
  [sql`${"\uFEFFmarked"}::text`, "\uFEFFmarked"],
  [sql`${null}::text`, null],
  [sql`${sql.param(["NULL", null, "\\", '"{a, b}"', ""])}::text[]`, ["NULL", null, "\\", '"{a, b}"', ""]],
  [
    sql`'{{1,2},{3,NULL}}'::integer[]`,
    [
      [1, 2],
      [3, null],
    ],
  ],
  [sql`'{}'::uuid[]`, []],
])("value %# reads the same on either database", async (expression, value) => {
  const db = drizzleOver(server.services.database.reading((await server.workspace()).id));
  expect(await db.execute(sql`select ${expression} as value`)).toEqual([{ value }]);
});

test("Drizzle's joins, aliases and counts work in a handler's session", async () => {
  const workspace = await server.workspace();
  const { client } = await workspace.ok("crm_create_client", { name: "Linked" });
  await workspace.ok("lab_create_note", { title: "a", clientId: client.id });
  await workspace.ok("lab_create_note", { title: "b" });
  const db = drizzleOver(server.services.database.reading(workspace.id));

  const joined = db
    .select({ title: notes.title, client: { name: clients.name } })
    .from(notes)
    .leftJoin(clients, eq(clients.id, notes.clientId));
  expect(await joined.orderBy(notes.title)).toEqual([
    { title: "a", client: { name: "Linked" } },
    { title: "b", client: null },
  ]);
  expect(
    await db.select({ last: sql`max(${notes.title})`.as("last"), clients: db.$count(clients) }).from(notes),
  ).toEqual([{ last: "b", clients: 1 }]);
  expect(await db.$count(notes)).toBe(2);
});

describe("a transaction", () => {
  test.each(["select 1 / 0", "selekt"])(
    "cannot commit after `%s` failed, even if the handler ignores that",
    async (bad) => {
      const workspace = await server.workspace();
      const work = async (transaction) => {
        await Promise.allSettled([transaction.run(query(bad)), transaction.run(insertClient)]);
      };
      await expect(server.services.database.transaction(workspace.id, work)).rejects.toMatchObject({
        name: "DatabaseError",
      });
      expect(await workspace.rows("crm_clients")).toEqual([]);
    },
  );

  test("refuses a query after its end, when its connection is someone else's", async () => {
    const ended = await server.services.database.transaction(
      (await server.workspace()).id,
      async (transaction) => transaction,
    );
    await expect(ended.run(insertClient)).rejects.toThrow("has ended");
  });

  test("gives its connection back however it ends", async () => {
    const { id } = await server.workspace();
    const failing = () =>
      server.services.database.transaction(id, async (transaction) => {
        await transaction.run(insertClient);
        throw new Error("Changed its mind");
      });
    for (let index = 0; index < 25; index++) await expect(failing()).rejects.toThrow("Changed its mind");
  });
});

test("more distinct statements than a connection keeps prepared all still run", async () => {
  const session = server.services.database.reading((await server.workspace()).id);
  for (let index = 0; index < 1100; index++)
    expect((await session.run(query(`select ${index}`))).rows[0][0]).toBe(index);
});

test("statements that fail among many new ones spoil none that was prepared before", async () => {
  const { driver } = server.services.database;
  const batchOf = (text) => driver.batch([query(text), query("select 'last'")]);
  const kept = (index) => `select 'kept ${index}'`;
  for (let index = 0; index < 1100; index += 20)
    await driver.batch(Array.from({ length: 20 }, (_, at) => query(kept(index + at))));
  for (let index = 0; index < 5; index++)
    await expect(batchOf(`select ${index} / (random() * 0)::int`)).rejects.toThrow("22012");
  for (let index = 0; index < 200; index++)
    expect((await batchOf(kept(index)))[0].rows[0][0]).toBe(`kept ${index}`);
});

test("a transaction goes on after a failed savepoint, also on a connection that has never released one", async () => {
  const { id } = await server.workspace();
  const answer = await server.services.database.transaction(id, async (transaction) => {
    // So many new statements make the connection forget those that it had prepared.
    await transaction.runAll(Array.from({ length: 1100 }, (_, index) => query(`select -${index}`)));
    const failing = transaction.savepoint(() => transaction.run(query("select 1 / (random() * 0)::int")));
    await expect(failing).rejects.toThrow("22012");
    return transaction.run(query("select 'goes on'"));
  });
  expect(answer.rows[0][0]).toBe("goes on");
});

test.runIf(onPostgres)("a connection lost in mid-call is a 503, and the retry has one effect", async () => {
  const workspace = await server.workspace();
  const create = () => workspace.call("lab_create_note", { title: "A" }, { idempotencyKey: "k" });
  const hold = holdFirstRun("write");
  const first = create();
  await hold.reached;
  await server.sql(
    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and state = 'idle in transaction'",
  );
  hold.release();

  expect((await first).error.code).toBe("UNAVAILABLE");
  expect((await create()).status).toBe(200);
  expect(await workspace.rows("lab_notes")).toHaveLength(1);
});

test.runIf(onPostgres)("a call that waits on a row which stays locked gets 503", async () => {
  const workspace = await server.workspace();
  const { client } = await workspace.ok("crm_create_client", { name: "Locked" });
  const answer = await server.services.database.transaction(workspace.id, async (transaction) => {
    await transaction.run(query("select from crm_clients for update"));
    return workspace.call("crm_update_client", { clientId: client.id, name: "Waiting" });
  });
  expect(answer.error.code).toBe("UNAVAILABLE");
});

test("a failed attempt leaves its transaction alive, but does not hide the failure of a deferred query", async () => {
  const { id, rows } = await server.workspace();
  const failing = query("select 1 / 0");
  const insertThenAttempt = (deferred, attempted) =>
    server.services.database.transaction(id, async (transaction) => {
      for (const next of deferred) transaction.defer(next);
      await expect(transaction.attempt(attempted)).rejects.toMatchObject({ code: "22012" });
    });

  await expect(insertThenAttempt([insertClient, failing], insertClient)).rejects.toMatchObject({
    code: "22012",
  });
  expect(await rows("crm_clients")).toEqual([]);
  await insertThenAttempt([insertClient], failing);
  expect(await rows("crm_clients")).toHaveLength(1);
});
