import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { restore } from "../../../runtime/backup/restore.ts";
import { Backup } from "../../../runtime/backup/write.ts";
import { blobStoreOf } from "../../../runtime/blobs/open.ts";
import { operate } from "../../../runtime/doors/operator/operate.ts";
import { openSecrets } from "../../../runtime/identity/secret-key.ts";
import { readSettings } from "../../../runtime/settings/index.ts";
import { openDriver } from "../../../runtime/storage/open.ts";
import { postgresDriver } from "../../../runtime/storage/postgres-driver.ts";
import {
  emptyDatabaseSettings,
  migratedDatabaseSettings,
  openDatabase,
  sqlOver,
} from "../../support/database.ts";
import { ADMIN_URL } from "../../support/postgres.ts";
import { catalog, journals as ownJournals } from "../../support/projects.ts";
import { startServer } from "../../support/server.ts";

export const newSettings = async (env) => readSettings({ ...(await emptyDatabaseSettings()), ...env }, "/");
export const migratedSettings = async (env) =>
  readSettings({ ...(await migratedDatabaseSettings()), ...env }, "/");

const asSuperuser = (url) => Object.assign(new URL(ADMIN_URL), { pathname: new URL(url).pathname }).href;

/** A server without a worker, on a database of its own. `close` may be called early. */
export async function serverOn(settings, { journals = [], ...options } = {}) {
  const database = await openDatabase(settings, [...ownJournals, ...journals]);
  const admin = settings.databaseUrl ? postgresDriver(asSuperuser(settings.databaseUrl)) : undefined;
  const server = await startServer({
    on: { database, sql: sqlOver(admin ?? database.driver) },
    secrets: await openSecrets(database, settings),
    dataDir: settings.dataDir,
    s3: settings.s3,
    ...options,
  });
  let closing;
  const close = () =>
    (closing ??= server.close().then(() => Promise.all([database.close(), admin?.close()])));
  onTestFinished(close);
  const newBackup = () => new Backup(database.driver, blobStoreOf(settings), settings);
  const resume = (when = "now") => operate(server.services, { resume: when });
  return { ...server, close, resume, newBackup, backUp: () => buffer(newBackup().bytes()) };
}

export const restoreInto = (settings, bytes, journals = [], options = {}) =>
  restore(Readable.from([bytes]), { settings, catalog, journals: [...ownJournals, ...journals], ...options });

/** Every row of every table, as text. */
export async function everyRow(sql) {
  const rows = {};
  for (const { name } of await sql(
    "select tablename::text as name from pg_tables where schemaname = 'public'",
  )) {
    // A restore notes its own time in the second, which makes earlier cursors of the history fail.
    if (name === "svc_migrations" || name === "svc_history_gaps") continue;
    rows[name] = (await sql(`select t::text as row from "${name}" t`)).map(({ row }) => row).sort();
  }
  return rows;
}

/** The same, for a database that no server has open. */
export async function everyRowAt({ databaseUrl, dataDir }) {
  const driver = await openDriver({ databaseUrl: databaseUrl && asSuperuser(databaseUrl), dataDir });
  return everyRow(sqlOver(driver)).finally(() => driver.close());
}
