import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openSecrets } from "../../../runtime/identity/secret-key.ts";
import { codeOf, loadProjects } from "../../../runtime/service/installation.ts";
import { inWords, migrateOnly, migrateToServe, openUnchanged } from "../../../runtime/service/schema.ts";
import { readSettings } from "../../../runtime/settings/index.ts";
import { openDriver } from "../../../runtime/storage/open.ts";
import { runSvc } from "../../support/cli.ts";
import { emptyDatabaseSettings, openDatabase, sqlOver } from "../../support/database.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { ADMIN_URL, onPostgres } from "../../support/postgres.ts";

const SCHEMA = `select n.nspname || '.' || relname as name, relforcerowsecurity, relacl::text, relnatts,
    (select count(*)::int from svc_migrations) as migrations
  from pg_class join pg_namespace n on n.oid = relnamespace where n.nspname in ('public', 'svc_jobs') order by 1`;

const code = codeOf(await loadProjects());
const shop = {
  project: "shop",
  folder: writeFiles(scratchFolder(), { "0001_a.sql": "create table shop ()" }),
};

async function driverAt(settings) {
  const driver = await openDriver(settings);
  onTestFinished(() => driver.close());
  return driver;
}

test("a command refuses a database that is behind, until svc migrate has run", async () => {
  const env = await emptyDatabaseSettings();
  // Only the runtime's own tables, so the built-in project's migrations are due.
  await (await openDatabase(readSettings(env, "/"), [])).close();
  const json = async (line) => JSON.parse((await runSvc(`${line} --json`, env)).stdout);

  const due = await json("migrate --dry-run");
  expect(due.migrations).toContainEqual({ project: code.journals[0].project, name: "0001_initial.sql" });
  expect(await runSvc("admin workspace list", env)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(
      /^svc: The database is behind this code.*0001_initial.sql.*run `svc migrate`/,
    ),
  });
  expect(await json("migrate")).toEqual({ ...due, dry_run: false });
  expect(await json("admin workspace list")).toEqual({ workspaces: [] });
  expect((await runSvc("migrate", env)).stdout).toBe("The database is up to date.\n");
});

test("a dry run makes no embedded database", async () => {
  const SVC_DATA_DIR = join(scratchFolder(), "new");
  const { stdout } = await runSvc("migrate --dry-run", { SVC_DATA_DIR, DATABASE_URL: "" });
  expect([stdout, existsSync(SVC_DATA_DIR)]).toEqual([expect.stringContaining("0001_initial.sql"), false]);
});

test("whatever is due, a refusal and a dry run change nothing", async () => {
  const settings = readSettings(await emptyDatabaseSettings(), "/");
  const driver = await driverAt(settings);
  const sql = sqlOver(driver);
  await openSecrets(await openUnchanged(driver, code), settings);

  async function expectDue(change, newer = code) {
    const before = await sql(SCHEMA);
    await expect(openUnchanged(driver, newer)).rejects.toThrow(`Due: ${change}.`);
    expect(inWords(await migrateOnly(driver, newer, true))).toEqual([change]);
    expect(await sql(SCHEMA)).toEqual(before);
    await migrateOnly(driver, newer, false);
    await openUnchanged(driver, newer);
  }
  const withJob = {
    ...code,
    catalog: {
      ...code.catalog,
      contributions: [...code.catalog.contributions, { jobs: [{ name: "shop.ship" }] }],
    },
  };
  await expectDue("the job queue shop.ship", withJob);
  await sql("alter table crm_clients no force row level security");
  await expectDue("row-level security for this login");
  await sql("drop trigger svc_history on crm_clients");
  await expectDue("the history's triggers");
  await sql("update svc_jobs.version set version = version - 1");
  await expectDue("the job queue's tables");
  await sql("drop index svc_jobs.job_keys");
  await expectDue("the job queue's tables");

  const withShop = { ...code, journals: [...code.journals, shop] };
  const before = await sql(SCHEMA);
  await expect(migrateToServe(driver, withShop, { ...settings, secretKey: "x".repeat(32) })).rejects.toThrow(
    "SVC_SECRET_KEY does not match",
  );
  expect(await sql(SCHEMA)).toEqual(before);
  await expectDue("migration 0001_a.sql of shop", withShop);

  const withOther = await sql(SCHEMA);
  for (const attempt of [
    () => migrateOnly(driver, withJob, false),
    () => migrateToServe(driver, withJob, settings),
  ])
    await expect(attempt()).rejects.toThrow("the tables of the project shop");
  expect(await sql(SCHEMA)).toEqual(withOther);
});

test.runIf(onPostgres)("commands and servers may meet on an empty database", async () => {
  const settings = readSettings(await emptyDatabaseSettings(), "/");
  const driver = await driverAt(settings);
  await Promise.all(
    [1, 2].flatMap(() => [migrateToServe(driver, code, settings), openUnchanged(driver, code)]),
  );
  expect(inWords(await migrateOnly(driver, code, true))).toEqual([]);

  // A superuser is bound by no policy, so it works through a role that this database has granted nothing yet.
  const { pathname } = new URL(settings.databaseUrl);
  const superuser = await driverAt({ databaseUrl: Object.assign(new URL(ADMIN_URL), { pathname }).href });
  await expect(openUnchanged(superuser, code)).rejects.toThrow("svc migrate");
  await migrateOnly(superuser, code, false);
  expect((await openUnchanged(superuser, code)).bypassesRowSecurity).toBe(true);
});
