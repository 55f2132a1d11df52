// Who may change a database's schema. A command that migrated in passing would break the older server that is using it.
import type { Catalog } from "../contract/catalog.ts";
import { jobsOf } from "../core/jobs/all.ts";
import { Failure } from "../errors/failure.ts";
import { dueHistoryTriggers, installHistoryTriggers } from "../history/triggers.ts";
import { findSecretKey, type KeySettings, storedKeyCheck } from "../identity/secret-key.ts";
import { dueQueueChanges, QUEUE_SCHEMA_CHANGE } from "../jobs/installed.ts";
import { JobQueue } from "../jobs/queue.ts";
import { Database } from "../storage/database.ts";
import type { Connection, Driver } from "../storage/driver.ts";
import {
  type Applied,
  appliedMigrations,
  applyMigrations,
  assertNoOtherProject,
  dueMigrations,
  type Journal,
  withSchemaLock,
} from "../storage/migrate.ts";
import { bypassesRowSecurity, isRowSecurityEnforced } from "../storage/row-security.ts";

export interface Code {
  catalog: Catalog;
  journals: Journal[];
}

/** What a database lacks. */
export interface Due {
  migrations: { project: string; name: string }[];
  /** In words: what is due for the job queues, row-level security and the history. */
  other_changes: string[];
}

export const inWords = ({ migrations, other_changes }: Due) => [
  ...migrations.map(({ project, name }) => `migration ${name} of ${project}`),
  ...other_changes,
];

const namesDue = (applied: Applied[], { journals }: Code) =>
  dueMigrations(applied, journals).map(({ project, name }) => ({ project, name }));

export const dueWhenEmpty = (code: Code): Due => ({
  migrations: namesDue([], code),
  other_changes: [QUEUE_SCHEMA_CHANGE],
});

async function findDue(connection: Connection, applied: Applied[], code: Code): Promise<Due> {
  const needsRole = await bypassesRowSecurity(connection);
  const queues = jobsOf(code.catalog).map(({ name }) => name);
  const other_changes = await dueQueueChanges(connection, queues, needsRole);
  if (!(await isRowSecurityEnforced(connection, needsRole)))
    other_changes.push("row-level security for this login");
  if ((await dueHistoryTriggers(connection, code.catalog)).length > 0)
    other_changes.push("the history's triggers");
  return { migrations: namesDue(applied, code), other_changes };
}

async function bringUpToDate(connection: Connection, driver: Driver, code: Code): Promise<Database> {
  const database = new Database(driver, await applyMigrations(connection, code.journals));
  await installHistoryTriggers(connection, code.catalog);
  await (await JobQueue.install(connection, database, jobsOf(code.catalog))).close();
  return database;
}

/** Migrates without opening anything else, and gives what was due. */
export function migrateOnly(driver: Driver, code: Code, isDryRun: boolean): Promise<Due> {
  return withSchemaLock(driver, async (connection) => {
    const applied = await appliedMigrations(connection);
    assertNoOtherProject(applied, code.journals);
    const due = await findDue(connection, applied, code);
    if (!isDryRun) await bringUpToDate(connection, driver, code);
    return due;
  });
}

/** A server that is going to refuse the database does so before it has changed anything. */
export function migrateToServe(driver: Driver, code: Code, settings: KeySettings): Promise<Database> {
  return withSchemaLock(driver, async (connection) => {
    assertNoOtherProject(await appliedMigrations(connection), code.journals);
    const check = await storedKeyCheck(connection);
    if (check !== undefined) findSecretKey(settings, check);
    return bringUpToDate(connection, driver, code);
  });
}

/** Sets up an empty database. Any other must be up to date already. */
export function openUnchanged(driver: Driver, code: Code): Promise<Database> {
  return withSchemaLock(driver, async (connection) => {
    const applied = await appliedMigrations(connection);
    if (applied.length === 0) return bringUpToDate(connection, driver, code);
    const [first, ...rest] = inWords(await findDue(connection, applied, code));
    if (first === undefined) return new Database(driver, await bypassesRowSecurity(connection));
    throw new Failure(
      `The database is behind this code, and was left as it is. Due: ${first}${rest.length > 0 ? `, and ${rest.length} more` : ""}. ` +
        "Use the svc that its server runs. To upgrade, make a backup with that one, and then run `svc migrate` with this one.",
    );
  });
}
