import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refresh } from "../../runtime/build/refresh.js";
import { PACKAGE_ROOT } from "../../runtime/service/roots.ts";
import { createEmptyDatabase } from "../../runtime/testing/empty-database.ts";
import { asAdmin, createDatabase, onPostgres, PLAIN_LOGIN } from "./postgres.ts";

/** The processes that tests start end within seconds, so V8's optimising and collecting would cost more than they save. */
const NODE_FLAGS = [
  "--wasm-tiering-budget=100000000",
  "--no-opt",
  "--min-semi-space-size=32",
  "--initial-old-space-size=512",
];

/** Runs `svc migrate` for the built-in project, with these settings and none of the developer's. */
function migrate(settings) {
  execFileSync(process.execPath, [...NODE_FLAGS, join(PACKAGE_ROOT, "runtime/cli/bin.js"), "migrate"], {
    cwd: settings.SVC_DATA_DIR,
    env: { SVC_TEST_NO_SYNC: "1", ...settings },
  });
}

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
  provide("nodeFlags", NODE_FLAGS);

  const emptyDataDir = mkdtempSync(join(scratch, "empty-"));
  await createEmptyDatabase(emptyDataDir);
  provide("emptyDataDir", emptyDataDir);

  const SVC_DATA_DIR = mkdtempSync(join(scratch, "migrated-"));
  if (onPostgres) {
    await asAdmin(`do $$ begin create role ${PLAIN_LOGIN} login password '${PLAIN_LOGIN}';
      exception when duplicate_object then null; end $$`);
    const { name, url } = await createDatabase(databasePrefix);
    migrate({ SVC_DATA_DIR, DATABASE_URL: url });
    provide("template", name);
  } else {
    cpSync(emptyDataDir, SVC_DATA_DIR, { recursive: true });
    migrate({ SVC_DATA_DIR });
    provide("template", SVC_DATA_DIR);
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
