import { installHistoryTriggers } from "../../runtime/history/triggers.ts";
import { Database } from "../../runtime/storage/database.ts";
import type { Driver } from "../../runtime/storage/driver.ts";
import { applyMigrations, type Journal, withSchemaLock } from "../../runtime/storage/migrate.ts";
import { catalog } from "./projects.ts";

/** Applies the migrations and the history's triggers, without the job queue's tables. */
export async function migrate(driver: Driver, journals: Journal[]): Promise<Database> {
  return new Database(
    driver,
    await withSchemaLock(driver, async (connection) => {
      const bypasses = await applyMigrations(connection, journals);
      await installHistoryTriggers(connection, catalog);
      return bypasses;
    }),
  );
}
