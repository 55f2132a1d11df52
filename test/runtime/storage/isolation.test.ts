import { getTableName, sql } from "drizzle-orm";
import { describe, expect, inject, test } from "vitest";
import { installation } from "../../../runtime/identity/tables.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { drizzleOver } from "../../../runtime/storage/drizzle.ts";
import { postgresDriver } from "../../../runtime/storage/postgres-driver.ts";
import { migrate } from "../../support/migrate.ts";
import { createDatabase, onPostgres } from "../../support/postgres.ts";
import { journals } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const inWorkspace = ({ id }, text, ...values) =>
  server.services.database.transaction(
    id,
    async (transaction) => (await transaction.run(query(text, ...values))).rows,
  );

async function twoWorkspaces() {
  const [ours, theirs] = [await server.workspace(), await server.workspace()];
  const { client } = await theirs.ok("crm_create_client", { name: "Theirs" });
  await ours.ok("crm_create_client", { name: "Ours" });
  return { ours, theirs, theirClient: client };
}

test("every table but the installation's own has forced row-level security", async () => {
  const open =
    await server.sql(`select relname from pg_class where relkind = 'r' and relnamespace = 'public'::regnamespace
    and not (relrowsecurity and relforcerowsecurity) order by 1`);
  expect(open.map(({ relname }) => relname)).toEqual([getTableName(installation), "svc_migrations"]);
});

test("every foreign key between our tables includes the workspace", async () => {
  const keys = await server.sql(
    "select pg_get_constraintdef(oid) as rule from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace",
  );
  expect(keys.length).toBeGreaterThan(0);
  expect(
    keys.filter(({ rule }) => !/^FOREIGN KEY \(workspace_id, .* REFERENCES \w+\(workspace_id, /.test(rule)),
  ).toEqual([]);
});

describe("raw SQL in one workspace", () => {
  test("runs under a role that policies bind", async () => {
    const roles = "select rolsuper or rolbypassrls from pg_roles where rolname = current_user";
    expect([...(await inWorkspace(await server.workspace(), roles))]).toEqual([[false]]);
  });

  test("sees no other's rows in any table", async () => {
    const { ours, theirs } = await twoWorkspaces();
    const tables = await server.sql(
      "select table_name from information_schema.columns where column_name = 'workspace_id'",
    );
    for (const { table_name } of tables) {
      expect(
        [...(await inWorkspace(ours, `select 1 from ${table_name} where workspace_id <> $1`, ours.id))],
        table_name,
      ).toEqual([]);
    }
    expect([...(await inWorkspace(theirs, "select id from svc_workspaces"))]).toEqual([[theirs.id]]);
  });

  test("sees no other's jobs", async () => {
    const { ours, theirs } = await twoWorkspaces();
    for (const workspace of [ours, theirs]) await workspace.ok("lab_create_note", { title: "With an event" });
    expect([...(await inWorkspace(ours, "select data->>'workspaceId' from svc_jobs.job"))]).toEqual([
      [ours.id],
    ]);
  });

  test("changes no other's rows", async () => {
    const { ours, theirs } = await twoWorkspaces();
    await inWorkspace(ours, "update crm_clients set name = 'Changed'");
    await inWorkspace(ours, "delete from crm_clients");
    expect([await ours.rows("crm_clients"), await theirs.rows("crm_clients")]).toMatchObject([
      [],
      [{ name: "Theirs" }],
    ]);
  });

  test("cannot put a row in another, move one there, or point at one", async () => {
    const { ours, theirs, theirClient } = await twoWorkspaces();
    const attempts = [
      [
        "42501",
        "insert into crm_clients (workspace_id, name, status) values ($1, 'Planted', 'active')",
        theirs.id,
      ],
      ["42501", "update crm_clients set workspace_id = $1", theirs.id],
      [
        "23503",
        "insert into lab_notes (title, tags, owners_only, client_id) values ('', '{}', false, $1)",
        theirClient.id,
      ],
    ];
    for (const [code, text, value] of attempts)
      await expect(inWorkspace(ours, text, value)).rejects.toMatchObject({ code });
  });
});

test("workspaces that share the pool never see one another", async () => {
  const { ours, theirs } = await twoWorkspaces();
  const callers = Array.from({ length: 60 }, (_, index) => (index % 2 ? [ours, "Ours"] : [theirs, "Theirs"]));
  const namesSeenBy = ([{ id }], index) => {
    const names = async (session) =>
      (await drizzleOver(session).execute(sql`select name from crm_clients`)).map(({ name }) => name);
    return index % 3
      ? names(server.services.database.reading(id))
      : server.services.database.transaction(id, names);
  };
  expect(await Promise.all(callers.map(namesSeenBy))).toEqual(callers.map(([, name]) => [name]));
});

test.runIf(onPostgres)("a superuser's login is confined like any other", async () => {
  const { adminUrl } = await createDatabase(inject("databasePrefix"));
  const database = await migrate(postgresDriver(adminUrl), journals);
  const [ours, theirs] = ["0198a3c4-7b2e-7c1d-9f60-000000000001", "0198a3c4-7b2e-7c1d-9f60-000000000002"];
  await database.transaction(theirs, (transaction) =>
    transaction.run(query("insert into crm_clients (name, status) values ('Theirs', 'active')")),
  );
  const count = async (id) =>
    (await database.reading(id).run(query("select count(*) from crm_clients"))).rows[0][0];
  expect([await count(ours), await count(theirs)]).toEqual([0, 1]);
  await database.close();
});
