import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { query } from "../../../runtime/storage/driver.ts";
import { EMBEDDED_VERSION, openEmbedded } from "../../../runtime/storage/embedded.ts";
import { postgresDriver } from "../../../runtime/storage/postgres-driver.ts";
import { emptyDatabaseSettings, sqlOver } from "../../support/database.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { migrate } from "../../support/migrate.ts";
import { onPostgres } from "../../support/postgres.ts";
import { journals } from "../../support/projects.ts";

let driver;
let sql;
beforeAll(async () => {
  const { DATABASE_URL, SVC_DATA_DIR } = await emptyDatabaseSettings();
  driver = DATABASE_URL ? postgresDriver(DATABASE_URL) : await openEmbedded(SVC_DATA_DIR);
  sql = sqlOver(driver);
});
afterAll(() => driver.close());

const journal = (project, files) => ({ project, folder: writeFiles(scratchFolder(), files) });

test("each project has a journal of its own, and a migration runs once", async () => {
  const first = journal("first", {
    "0001_a.sql": "create table ran (what text);\ninsert into ran values ('first');",
  });
  const second = journal("second", { "0001_a.sql": "insert into ran values ('second')" });
  await migrate(driver, [first, second]);
  writeFiles(first.folder, {
    "0001_a.sql": "\uFEFFcreate table ran (what text);\r\ninsert into ran values ('first');",
    "0002_b.sql": "insert into ran values ('later')",
  });
  await migrate(driver, [first, second]);
  expect((await sql("select what from ran")).map(({ what }) => what)).toEqual(["first", "second", "later"]);
});

test("a failed migration leaves the database as it was", async () => {
  const broken = journal("broken", {
    "0001_a.sql": "create table half (id int)",
    "0002_b.sql": "select nothing",
  });
  await expect(migrate(driver, [broken])).rejects.toThrow(
    'Migration 0002_b.sql of broken failed, so the database is unchanged: column "nothing" does not exist.',
  );
  expect(await sql("select to_regclass('half') as half")).toEqual([{ half: null }]);
});

test("an edited or missing migration stops the start", async () => {
  const edited = journal("edited", { "0001_a.sql": "select 1" });
  await migrate(driver, [edited]);
  writeFiles(edited.folder, { "0001_a.sql": "select 2" });
  await expect(migrate(driver, [edited])).rejects.toThrow("0001_a.sql changed after it was applied");
  rmSync(join(edited.folder, "0001_a.sql"));
  await expect(migrate(driver, [edited])).rejects.toThrow("Run the newer code");
});

test("a migration can change every workspace's rows, and security is back on after it", async () => {
  const [ours, theirs] = ["0198a3c4-7b2e-7c1d-9f60-000000000001", "0198a3c4-7b2e-7c1d-9f60-000000000002"];
  const before = await migrate(driver, journals);
  for (const id of [ours, theirs]) {
    await before.transaction(id, (transaction) =>
      transaction.run(query("insert into crm_clients (name, status) values ('old', 'active')")),
    );
  }
  const after = await migrate(driver, [
    ...journals,
    journal("backfill", { "0001_a.sql": "update crm_clients set name = 'new'" }),
  ]);
  for (const id of [ours, theirs])
    expect([...(await after.reading(id).run(query("select name from crm_clients"))).rows]).toEqual([["new"]]);
});

test.runIf(onPostgres)("nodes that start together migrate once", async () => {
  const { DATABASE_URL } = await emptyDatabaseSettings();
  const databases = await Promise.all(
    [1, 2, 3, 4].map(() => migrate(postgresDriver(DATABASE_URL), journals)),
  );
  const { rows } = await databases[0].acrossWorkspaces.run(
    query("select count(distinct applied_at) from svc_migrations"),
  );
  expect(rows[0]).toEqual([1]);
  await Promise.all(databases.map((database) => database.close()));
});

test.runIf(onPostgres)(
  "a migration gives way to a long transaction, and holds up no call until it ends",
  async () => {
    const database = await migrate(driver, journals);
    const reader = await driver.connect();
    await reader.script("begin; select from crm_clients");
    const migrated = migrate(driver, [
      journal("patient", { "0001_a.sql": "alter table crm_clients add late text" }),
    ]);
    const waiting = "select from pg_locks where not granted and relation = 'crm_clients'::regclass";
    await expect.poll(() => sql(waiting), { timeout: 60_000 }).not.toEqual([]);
    await database.acrossWorkspaces.run(query("select from svc_api_keys, crm_clients"));
    await reader.script("commit");
    reader.release();
    await migrated;
    expect(await sql("select from pg_attribute where attname = 'late'")).toHaveLength(1);
  },
);

test("an embedded folder from another major version is refused, not opened", async () => {
  const dataDir = writeFiles(scratchFolder(), { "postgres/PG_VERSION": "17\n" });
  await expect(openEmbedded(dataDir)).rejects.toThrow(
    `holds a Postgres 17 database, and this version of svc opens Postgres ${EMBEDDED_VERSION}`,
  );
});
