import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refresh } from "../../runtime/build/refresh.js";
import { PACKAGE_ROOT } from "../../runtime/service/roots.ts";
import { openEmbedded } from "../../runtime/storage/embedded.ts";
import { postgresDriver } from "../../runtime/storage/postgres-driver.ts";
import { createEmptyDatabase } from "../../runtime/testing/empty-database.ts";
import { migrate } from "./migrate.ts";
import { asAdmin, createDatabase, onPostgres, PLAIN_LOGIN } from "./postgres.ts";
import { journals } from "./projects.ts";

/** Making a database takes seconds and copying one does not, so it is made once here. */
export default async function setup(project) {
  const { provide } = project;
  // Workers and their processes inherit it. The fault tests, which have their own set-up, do sync.
  process.env.SVC_TEST_NO_SYNC = "1";
  // Worker processes run what is built.
  await refresh(PACKAGE_ROOT);
  project.onTestsRerun(() => refresh(PACKAGE_ROOT));

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "svc-test-")));
  const databasePrefix = `svc_test_${process.pid}`;
  provide("scratch", scratch);
  provide("databasePrefix", databasePrefix);

  const emptyDataDir = mkdtempSync(join(scratch, "empty-"));
  await createEmptyDatabase(emptyDataDir);
  provide("emptyDataDir", emptyDataDir);

  if (onPostgres) {
    await asAdmin(`do $$ begin create role ${PLAIN_LOGIN} login password '${PLAIN_LOGIN}';
      exception when duplicate_object then null; end $$`);
    const { name, url } = await createDatabase(databasePrefix);
    await (await migrate(postgresDriver(url), journals)).close();
    provide("template", name);
  } else {
    const template = join(scratch, "migrated");
    cpSync(emptyDataDir, template, { recursive: true });
    await (await migrate(await openEmbedded(template), journals)).close();
    provide("template", template);
  }

  return async () => {
    rmSync(scratch, { recursive: true, force: true });
    if (!onPostgres) return;
    for (const { datname } of await asAdmin(
      `select datname from pg_database where datname ~ '^${databasePrefix}_'`,
    )) {
      await asAdmin(`drop database ${datname} with (force)`);
    }
  };
}
