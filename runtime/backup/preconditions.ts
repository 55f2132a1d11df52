// Whether a backup may go into this release and this database. Nothing here changes anything.

import { Failure } from "../errors/failure.ts";
import type { Connection } from "../storage/driver.ts";
import { appliedMigrations, type Migration } from "../storage/migrate.ts";
import { finds } from "../storage/select.ts";
import type { Manifest } from "./entries.ts";
import { tablesOf } from "./tables.ts";

type Named = Pick<Migration, "project" | "name">;

export const isAmong = (migrations: Named[], { project, name }: Named) =>
  migrations.some((other) => other.project === project && other.name === name);

export function assertKnown({ migrations }: Manifest, known: Migration[]): void {
  for (const { project, name, checksum } of migrations) {
    const ours = known.filter((migration) => migration.project === project);
    if (ours.length === 0)
      throw new Failure(
        `The backup holds the tables of the project ${project}. Restore it from that project's folder.`,
      );
    const same = ours.find((migration) => migration.name === name);
    if (!same)
      throw new Failure(
        `The backup is newer than this code, which lacks migration ${name} of ${project}. Upgrade, then restore.`,
      );
    if (same.checksum !== checksum)
      throw new Failure(
        `Migration ${name} of ${project} differs from the one that the backup was made with. Put that one back.`,
      );
  }
}

const USE_ANOTHER = "Point DATABASE_URL at a new database, or SVC_DATA_DIR at a new folder.";

/** A server writes to these tables even when it has no workspace, so rows in them are not data. */
const BOOKKEEPING = ["svc_installation", "svc_attempts", "svc_device_grants", "svc_sent_forms"];

const OTHER_SERVERS = `select 1 from pg_stat_activity
  where datname = current_database() and application_name = 'svc' and pid <> pg_backend_pid()`;

export const holdsData = (table: string) =>
  new Failure(
    `The database already holds data, in ${table}, and a restore never replaces any. ${USE_ANOTHER}`,
  );

/** A database passes if it is new, or if a server has only made its tables. */
export async function assertEmpty(connection: Connection, manifest: Manifest): Promise<void> {
  const [applied, tables] = [await appliedMigrations(connection), await tablesOf(connection)];
  if (applied.length === 0) {
    if (tables[0]) throw holdsData(tables[0].name);
    return;
  }
  const others = tables.filter(({ name }) => !BOOKKEEPING.includes(name));
  for (const { name, sql } of [{ name: "svc_workspaces", sql: "svc_workspaces" }, ...others])
    if (await finds(connection, `select 1 from ${sql} limit 1`)) throw holdsData(name);
  if (!applied.every((migration) => isAmong(manifest.migrations, migration)))
    throw new Failure(
      `A server has already given this database a newer schema than the backup's. ${USE_ANOTHER}`,
    );
  if (await finds(connection, OTHER_SERVERS))
    throw new Failure("A server is connected to this database. Stop it, then restore.");
}
