import { inject } from "vitest";
import { namedRow } from "../../runtime/storage/driver.ts";
import { openEmbedded } from "../../runtime/storage/embedded.ts";
import { openWith } from "../../runtime/storage/open.ts";
import { postgresDriver } from "../../runtime/storage/postgres-driver.ts";
import { toWire } from "../../runtime/storage/wire.ts";
import { copyOf, scratchFolder } from "./folders.ts";
import { migrate } from "./migrate.ts";
import { createDatabase, onPostgres } from "./postgres.ts";
import { journals } from "./projects.ts";

/** Runs SQL through a driver and gives the rows as objects. */
export function sqlOver(driver) {
  return async (text, ...values) => {
    const [result] = await driver.batch([{ text, values: values.map(toWire) }]);
    return Array.from(result.rows, (row) => namedRow(row, result));
  };
}

/** Opens the database that the settings name, and applies these migrations. */
export const openDatabase = (settings, applied) => openWith(settings, (driver) => migrate(driver, applied));

export async function openMigrated() {
  const urls = onPostgres ? await createDatabase(inject("databasePrefix"), inject("template")) : undefined;
  const driver = urls ? postgresDriver(urls.url) : await openEmbedded(copyOf(inject("template")));
  return {
    database: await migrate(driver, journals),
    /** As a superuser, who sees every workspace. */
    sql: sqlOver(urls ? postgresDriver(urls.adminUrl, 3) : driver),
  };
}

let shared;

/** This worker's migrated database. */
export function sharedDatabase() {
  shared ??= openMigrated();
  return shared;
}

/** The settings of a new, empty embedded database. */
export function embeddedSettings() {
  return { SVC_DATA_DIR: copyOf(inject("emptyDataDir")) };
}

/** The settings of a new, empty database of the kind that the suite runs on. */
export async function emptyDatabaseSettings() {
  if (!onPostgres) return embeddedSettings();
  return {
    DATABASE_URL: (await createDatabase(inject("databasePrefix"))).url,
    SVC_DATA_DIR: scratchFolder(),
  };
}

/** The same with the built-in project's tables and no rows, for a test that is not about setting a database up. */
export async function migratedDatabaseSettings() {
  if (!onPostgres) return { SVC_DATA_DIR: copyOf(inject("template")) };
  return {
    DATABASE_URL: (await createDatabase(inject("databasePrefix"), inject("template"))).url,
    SVC_DATA_DIR: scratchFolder(),
  };
}
