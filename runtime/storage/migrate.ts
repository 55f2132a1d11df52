import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Failure } from "../errors/failure.ts";
import { onConnection } from "./database.ts";
import { type Connection, DatabaseError, type Driver, query } from "./driver.ts";
import { keepingHistoryInStep } from "./history-names.ts";
import { isTableInUse, LOCK_TABLES } from "./lock-tables.ts";
import { migrationFiles, parseMigration } from "./migration-files.ts";
import { bypassesRowSecurity, enforceRowSecurity, suspendRowSecurity } from "./row-security.ts";
import { finds, select } from "./select.ts";
import { addUpdatedAtTriggers } from "./updated-at.ts";

/** One project's migrations. */
export interface Journal {
  project: string;
  folder: string;
}

export interface Migration {
  project: string;
  name: string;
  sql: string;
  checksum: string;
}

export type Applied = Omit<Migration, "sql">;

// No project's name can start with a symbol, so this one cannot collide.
const RUNTIME_JOURNAL = {
  project: "@runtime",
  folder: fileURLToPath(new URL("migrations", import.meta.url)),
};

/** Whoever changes the schema holds this lock. */
export const BEGIN_MIGRATING = `
  begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '1min';
  select pg_advisory_xact_lock(hashtext('svc_migrations'), 0)`;

const OPEN_JOURNAL = `
  create table if not exists svc_migrations (
    project text not null,
    name text not null,
    checksum text not null,
    applied_at timestamptz(3) not null default now(),
    primary key (project, name)
  )`;

/** With the pauses between them, this many tries last about a minute. */
const MOST_TRIES = 20;

/** Runs `work` in one transaction, under a lock, so a failure changes nothing and nodes may start together. */
export async function withSchemaLock<Value>(
  driver: Driver,
  work: (connection: Connection) => Promise<Value>,
): Promise<Value> {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    try {
      return await onConnection(driver, BEGIN_MIGRATING, work);
    } catch (error) {
      if (!isTableInUse(error)) throw error;
    }
    await sleep(2000 + Math.random() * 2000);
  }
  throw new Failure(
    "The tables stayed in use, so the database is not migrated. Start again once the backup or long transaction has ended.",
  );
}

/** Works inside the connection's transaction. It gives whether the login bypasses row-level security. */
export async function applyMigrations(
  connection: Connection,
  journals: Journal[],
  isWanted: (migration: Migration) => boolean = () => true,
): Promise<boolean> {
  await connection.script(OPEN_JOURNAL);
  const bypasses = await bypassesRowSecurity(connection);
  const due = dueMigrations(await appliedMigrations(connection), journals).filter(isWanted);
  if (due.length > 0) {
    await connection.script(LOCK_TABLES);
    if (!bypasses) await suspendRowSecurity(connection);
    await keepingHistoryInStep(connection, async () => {
      for (const migration of due) await apply(connection, migration);
    });
  }
  await enforceRowSecurity(connection, bypasses);
  await addUpdatedAtTriggers(connection);
  return bypasses;
}

/** The list is empty for a database that has never been set up. */
export async function appliedMigrations(connection: Connection): Promise<Applied[]> {
  if (!(await finds(connection, "select 1 where to_regclass('svc_migrations') is not null"))) return [];
  const text = "select project, name, checksum from svc_migrations order by 1, 2";
  const rows = await select<[string, string, string]>(connection, text);
  return rows.map(([project, name, checksum]) => ({ project, name, checksum }));
}

/** Without a project's code, a server would dispatch events past that project's subscribers. */
export function assertNoOtherProject(applied: Applied[], journals: Journal[]): void {
  const known = [RUNTIME_JOURNAL, ...journals].map(({ project }) => project);
  const other = applied.find(({ project }) => !known.includes(project));
  if (other)
    throw new Failure(
      `The database holds the tables of the project ${other.project}. Serve it from that project's folder, and migrate it there.`,
    );
}

export const knownMigrations = (journals: Journal[]) => dueMigrations([], journals);

/** It refuses code that is older than the database, or whose migrations differ from those that were applied. */
export function dueMigrations(applied: Applied[], journals: Journal[]): Migration[] {
  return [RUNTIME_JOURNAL, ...journals].flatMap(({ project, folder }) => {
    const known = new Map(migrationFiles(folder).map((name) => [name, readMigration(project, folder, name)]));
    for (const { name, checksum } of applied.filter((migration) => migration.project === project)) {
      if (!known.has(name)) {
        throw new Failure(
          `The database has migration ${name} of ${project}, which this code lacks. Run the newer code.`,
        );
      }
      if (known.get(name)?.checksum !== checksum) {
        throw new Failure(
          `${join(folder, name)} changed after it was applied. Restore it, and add a new migration instead.`,
        );
      }
      known.delete(name);
    }
    return [...known.values()];
  });
}

function readMigration(project: string, folder: string, name: string): Migration {
  const parsed = parseMigration(readFileSync(join(folder, name)));
  if (!parsed) throw new Failure(`${join(folder, name)} is not UTF-8. Save it as UTF-8.`);
  return { project, name, ...parsed };
}

async function apply(connection: Connection, { project, name, sql, checksum }: Migration): Promise<void> {
  await connection.script(sql).catch((error) => {
    if (!(error instanceof DatabaseError) || isTableInUse(error)) throw error;
    throw new Failure(
      `Migration ${name} of ${project} failed, so the database is unchanged: ${error.detail}.`,
    );
  });
  const record = "insert into svc_migrations (project, name, checksum) values ($1, $2, $3)";
  await connection.batch([query(record, project, name, checksum)]);
}
