import { Database } from "../../runtime/storage/database.ts";
import type { Driver } from "../../runtime/storage/driver.ts";
import { applyMigrations, type Journal, withSchemaLock } from "../../runtime/storage/migrate.ts";

/** Applies the migrations alone, without the job queue's tables. */
export async function migrate(driver: Driver, journals: Journal[]): Promise<Database> {
  return new Database(
    driver,
    await withSchemaLock(driver, (connection) => applyMigrations(connection, journals)),
  );
}
