import { expect, test, vi } from "vitest";
import { MOST_REQUESTS } from "../../../runtime/doors/http/capacity.ts";
import { Gateway } from "../../../runtime/doors/http/gateway.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { onPostgres } from "../../support/postgres.ts";
import { send, useServer } from "../../support/server.ts";

const server = useServer();

test.runIf(onPostgres).each([
  ["fast writes", (busy, id) => busy.ok("crm_update_client", { clientId: id, name: "New" })],
  [
    "transactions",
    (busy, id) =>
      server.services.database.transaction(busy.id, (session) =>
        session.run(query("update crm_clients set name = 'New' where id = $1", id)),
      ),
  ],
  [
    "reads",
    (busy, id) =>
      server.services.database
        .reading(busy.id)
        .run(query("select pg_advisory_xact_lock_shared(hashtext($1))", id)),
  ],
])("%s that wait for a lock leave connections for other workspaces", async (_, block) => {
  const { database } = server.services;
  const [busy, other] = [await server.workspace(), await server.workspace()];
  const { id } = (await busy.ok("crm_create_client", { name: "Locked" })).client;
  const waiting =
    "select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

  let ended = 0;
  const blocked = await database.transaction(busy.id, async (holder) => {
    await holder.run(query("select 1 from crm_clients where id = $1 for update", id));
    await holder.run(query("select pg_advisory_xact_lock(hashtext($1))", id));
    const calls = Array.from({ length: 15 }, () => block(busy, id).finally(() => ended++));
    await expect.poll(async () => (await server.sql(waiting)).length, { timeout: 4000 }).toBeGreaterThan(5);

    const [{ client }, ready] = await Promise.all([
      other.ok("crm_create_client", { name: "Free" }),
      send(`${server.url}/ready`),
    ]);
    expect((await other.ok("crm_list_clients")).clients).toMatchObject([{ id: client.id }]);
    expect([ready.status, ended, (await server.sql(waiting)).length]).toEqual([200, 0, 6]);
    return calls;
  });
  await Promise.all(blocked);
});

test("a read overtakes another workspace's backlog of slow reads", async () => {
  const [busy, other] = [await server.workspace(), await server.workspace()];
  const read = ({ id }, seconds) =>
    server.services.database.reading(id).run(query("select pg_sleep($1)", seconds));
  // With the clock stopped the statement counts as quick, so reads that use it may share a round trip.
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  await read(busy, "0");
  clock.mockRestore();

  let ended = 0;
  const backlog = Array.from({ length: 24 }, () =>
    read(busy, onPostgres ? "0.2" : "0.015").then(() => ended++),
  );
  await read(other, "0");
  expect(ended).toBeLessThan(onPostgres ? 24 : 2);
  await Promise.all(backlog);
});

test.skipIf(onPostgres)("the event loop turns between the embedded database's slow statements", async () => {
  const reading = server.services.database.reading((await server.workspace()).id);
  let ended = 0;
  const backlog = [1, 2, 3].map(() => reading.run(query("select pg_sleep(0.015)")).then(() => ended++));
  await backlog[0];
  await new Promise(setImmediate);
  expect(ended).toBe(1);
  await Promise.all(backlog);
});

test("a connection that could not be had leaves the workspace its share", async () => {
  const { database } = server.services;
  const { id } = await server.workspace();
  const select = () => database.transaction(id, (session) => session.run(query("select 1")));
  const connect = vi.spyOn(database.driver, "connect").mockRejectedValue(new Error("Down"));
  for (let tries = 0; tries < 10; tries++) await expect(select()).rejects.toThrow("Down");
  connect.mockRestore();
  expect((await select()).rows).toEqual([[1]]);
});

test("a workspace whose calls all wait leaves room for other workspaces' requests", async () => {
  const [busy, other] = [await server.workspace(), await server.workspace()];
  const { database } = server.services;
  const gateway = new Gateway();
  gateway.open(server.services);
  const statusOf = async ({ token }) => {
    const init = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: "{}" };
    return (await gateway.answer(new Request(`${server.url}/v1/tools/crm_list_clients`, init))).status;
  };

  let [stuckOrRefused, release] = [0];
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const reading = vi.spyOn(database, "reading").mockReturnValue({
    async run() {
      stuckOrRefused++;
      await released;
      return { rows: [], columns: [] };
    },
  });
  const calls = Array.from({ length: MOST_REQUESTS }, () => statusOf(busy).finally(() => stuckOrRefused++));
  await vi.waitUntil(() => stuckOrRefused === MOST_REQUESTS, 30_000);
  reading.mockRestore();

  expect(await Promise.all([other, other, busy].map(statusOf)).finally(release)).toEqual([200, 200, 503]);
  await Promise.all(calls);
  expect(await statusOf(busy)).toBe(200);
  await gateway.close();
});
