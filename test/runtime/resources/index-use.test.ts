import { beforeAll, expect, test } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { tripRows } from "../../fixture/generated/resources/fleet.ts";
import { useServer } from "../../support/server.ts";
import { withVan } from "./support.ts";

const server = useServer();
const TRIPS = 5000;
const ROWS_READ = query(
  "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'fleet_trips'",
);
let workspace;

beforeAll(async () => {
  workspace = await withVan(server);
  await server.sql(
    `insert into fleet_trips (workspace_id, van_id, code, fare_cents, currency, day)
    select $1, $2, n, n, case when n > 1 then 'EUR' else 'ISK' end, current_date - n from generate_series(1, ${TRIPS}) as n`,
    workspace.id,
    workspace.van.id,
  );
  await server.sql("analyze fleet_trips");
});

// Postgres may settle on one plan for a prepared statement after its fifth run.
test.each([
  ["a range", { fare_cents_to: 1 }],
  ["several values", { currency: ["ISK", "NOK"] }],
  ["one value in another order", { currency: "ISK", order: "code" }],
])("a list by %s keeps to the filter's index, however often it runs", (_, input) =>
  server.services.database.transaction(workspace.id, async (session) => {
    const rowsRead = async () => Number((await session.run(ROWS_READ)).rows[0][0]);
    const before = await rowsRead();
    for (let run = 0; run < 10; run++)
      expect((await tripRows.list({ session }, { ...input, limit: 5 })).rows).toMatchObject([{ code: "1" }]);
    expect((await rowsRead()) - before).toBeLessThan(TRIPS / 10);
  }),
);
