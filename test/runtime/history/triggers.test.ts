import { afterAll, expect, test } from "vitest";
import { dueHistoryTriggers, installHistoryTriggers } from "../../../runtime/history/triggers.ts";
import { onConnection } from "../../../runtime/storage/database.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { openMigrated } from "../../support/database.ts";
import { useServer } from "../../support/server.ts";

// These tests change the schema, so they have a database of their own.
afterAll(() => server.services.database.close());
const server = useServer(async () => ({ on: await openMigrated() }));
const FUNCTIONS = "select proname from pg_proc where proname like 'svc_record_update%'";

/** Changes the schema as a migration would, and then brings the triggers up to date. */
function alter(script, catalog = server.services.catalog) {
  return onConnection(server.services.database.driver, "begin", async (connection) => {
    await connection.script(`set local svc.author = 'unrecorded'; ${script}`);
    await installHistoryTriggers(connection, catalog);
    expect(await dueHistoryTriggers(connection, catalog)).toEqual([]);
  });
}

/** A new client, as a function that updates it and gives the `before` and `after` of each change that this made. */
async function newClient() {
  const workspace = await server.workspace();
  await workspace.ok("crm_create_client", { name: "Alder" });
  const recorded = query(`select before - 'updated_at', after - 'updated_at' from svc_changes
    where call_id::text = current_setting('svc.call_id', true)`);
  return (assignments) =>
    server.services.database.transaction(workspace.id, async (transaction) => {
      await transaction.run(query(`update crm_clients set ${assignments}`));
      return Array.from((await transaction.run(recorded)).rows, (row) => [...row]);
    });
}

test("an update is recorded by its values' JSON, even where a type has no `=` or a loose one", async () => {
  await alter(`alter table crm_clients add "it's" json default '[1]', add spot point default '(1,2)',
    add pause interval default '1 day', add extra jsonb`);
  const update = await newClient();
  expect(await update(`"it's" = '[ 1 ]', spot = '(1,2)', extra = 'null'`)).toEqual([]);
  expect(await update(`"it's" = '[2]', spot = '(3,4)', pause = '24 hours', name = 'Alder'`)).toEqual([
    [
      { "it's": [1], spot: "(1,2)", pause: "1 day" },
      { "it's": [2], spot: "(3,4)", pause: "24:00:00" },
    ],
  ]);
});

test("the triggers follow a column that is retyped, renamed or dropped, and leave no function behind", async () => {
  await alter("alter table crm_clients add seats integer default 1");
  const [update, { length }] = [await newClient(), await server.sql(FUNCTIONS)];
  expect(await update("seats = 2")).toEqual([[{ seats: 1 }, { seats: 2 }]]);

  await alter("alter table crm_clients alter seats type text");
  expect(await update("seats = 'three'")).toEqual([[{ seats: "2" }, { seats: "three" }]]);

  const { catalog } = server.services;
  const withoutCrm = {
    ...catalog,
    resources: Object.fromEntries(
      Object.entries(catalog.resources).filter(([name]) => name !== "crm.client"),
    ),
    off: { ...catalog.off, modules: { crm: {} } },
  };
  await alter("alter table crm_clients rename seats to places", withoutCrm);
  expect(await update("places = 'four'")).toEqual([[{ places: "three" }, { places: "four" }]]);

  await alter("alter table crm_clients drop places; update crm_clients set name = 'Birch'");
  expect(await update("name = 'Cedar'")).toMatchObject([[{}, { name: "Cedar" }]]);
  expect(await server.sql(FUNCTIONS)).toHaveLength(length);
});
