import { createHash } from "node:crypto";
import { type BlobStore, keyOf } from "../blobs/store.ts";
import { removeUnkeptBlob } from "../core/jobs/remove-blob.ts";
import { errorCode, Failure } from "../errors/failure.ts";
import { findSecretKey, type KeySettings, storedKeyCheck } from "../identity/secret-key.ts";
import type { Connection, Driver } from "../storage/driver.ts";
import { HOLD_OFF_MIGRATIONS } from "../storage/lock-tables.ts";
import { appliedMigrations } from "../storage/migrate.ts";
import { select } from "../storage/select.ts";
import type { BlobEntry, Entry, JobRow, Summary } from "./entries.ts";
import { type Part, toFrames } from "./frames.ts";
import { readRows } from "./read-rows.ts";
import { IS_OURS, LOCAL_SETTINGS, type Table, tablesOf, workspaceIds } from "./tables.ts";

type Parts = AsyncGenerator<Part<Entry>>;

const SEQUENCES = `
  select n.nspname::text, c.relname::text, pg_sequence_last_value(c.oid)::text
  from pg_class c join pg_namespace n on n.oid = c.relnamespace where c.relkind = 'S' and ${IS_OURS}`;

const UNFINISHED_JOBS = {
  from: "svc_jobs.job",
  values: [
    "name",
    "data->>'workspaceId'",
    "data->'data'",
    "ceil(extract(epoch from start_after) * 1000)",
    "regexp_replace(singleton_key, '^[^:]*:', '')",
    "data->'author'",
  ],
  // Of the jobs that share a key the first is kept, so their order matters.
  where: "state <= 'active' order by created_on, id",
};

export const nothingToBackUp = (place: string) =>
  new Failure(
    `No server has ever run on ${place}, so there is nothing to back up. Use the server's own settings.`,
  );

/**
 * One backup, of the database as it was at one moment. It neither migrates nor loads a project, so it copies the
 * schema that is there. The caller keeps blobs from being removed meanwhile.
 */
export class Backup {
  readonly summary: Summary = {
    created_at: new Date().toISOString(),
    workspaces: 0,
    rows: 0,
    files: 0,
    lost_files: [],
  };
  readonly #driver: Driver;
  readonly #store: BlobStore;
  readonly #settings: KeySettings;
  readonly #blobs = new Map<string, BlobEntry>();

  constructor(driver: Driver, store: BlobStore, settings: KeySettings) {
    this.#driver = driver;
    this.#store = store;
    this.#settings = settings;
  }

  /** An operator who sets `SVC_SECRET_KEY` keeps the key apart from the data, and so must the backup. */
  get holdsKey(): boolean {
    return this.#settings.secretKey === undefined;
  }

  bytes(): AsyncGenerator<Buffer> {
    return toFrames(this.#parts(), this.holdsKey ? 1 : 2);
  }

  async *#parts(): Parts {
    const connection = await this.#driver.connect();
    try {
      if ((await storedKeyCheck(connection)) === undefined) throw nothingToBackUp("this database");
      await connection.script(`begin isolation level repeatable read read only; ${LOCAL_SETTINGS}`);
      // This comes before the snapshot is taken, because a table that is rewritten after that would look empty.
      await connection.script(HOLD_OFF_MIGRATIONS);
      yield* this.#database(connection);
    } finally {
      await connection.script("rollback").catch(() => {});
      connection.release();
    }
    for (const [key, blob] of this.#blobs) yield* this.#blob(key, blob);
    yield { entry: { type: "end", lost_files: this.summary.lost_files } };
  }

  async *#database(connection: Connection): Parts {
    const migrations = await appliedMigrations(connection);
    const tables = await tablesOf(connection);
    // The lock also keeps other sessions from rewriting a table meanwhile.
    await connection.script(`lock table ${tables.map(({ sql }) => sql)} in access share mode`);
    const check = await storedKeyCheck(connection);
    const secret_key = findSecretKey(this.#settings, check);
    const key = this.holdsKey ? { secret_key } : { key_check: check };
    yield { entry: { type: "manifest", created_at: this.summary.created_at, ...key, migrations } };

    const workspaces = await workspaceIds(connection);
    this.summary.workspaces = workspaces.length;
    for (const table of tables) yield* this.#table(connection, table, workspaces);
    for (const [schema, name, last_value] of await select<[string, string, string | null]>(
      connection,
      SEQUENCES,
    ))
      if (last_value !== null) yield { entry: { type: "sequence", schema, name, last_value } };
    yield* this.#jobs(connection);
  }

  async *#table(
    connection: Connection,
    { schema, name, sql, columns, visible }: Table,
    workspaces: string[],
  ): Parts {
    if (visible === "unknown")
      throw new Failure(
        `${sql} has policies of its own, which could hide rows. Back up with a login that has BYPASSRLS.`,
      );
    const names = columns.map((column) => column.name);
    yield { entry: { type: "table", schema, name, columns: names } };
    const source = { from: `only ${sql}`, values: columns.map((column) => column.sql) };
    for (const workspaceId of visible === "all" ? [undefined] : workspaces) {
      for await (const lines of readRows(connection, { ...source, workspaceId })) {
        this.summary.rows += lines.length;
        for (const line of name === "svc_blobs" ? lines : []) {
          const row = JSON.parse(line);
          const value = (column: string): string => row[names.indexOf(column)];
          this.#addBlob(value("workspace_id"), value("id"), value("sha256"));
        }
        yield { text: `${lines.join("\n")}\n` };
      }
    }
  }

  async *#jobs(connection: Connection): Parts {
    yield { entry: { type: "jobs" } };
    for await (const lines of readRows(connection, UNFINISHED_JOBS)) {
      // A blob that is not kept yet, and that an upload or an import may still need, is known only by this job.
      for (const [name, workspaceId, data] of lines.map((line): JobRow => JSON.parse(line)))
        if (name === removeUnkeptBlob.name) this.#addBlob(workspaceId, JSON.parse(data as string).id, null);
      yield { text: `${lines.join("\n")}\n` };
    }
  }

  #addBlob(workspace_id: string, id: string, sha256: string | null): void {
    const key = keyOf(workspace_id, id);
    if (!this.#blobs.has(key)) this.#blobs.set(key, { type: "blob", workspace_id, id, sha256 });
  }

  /** One lost file must not stand in the way of saving all the others. */
  async *#blob(key: string, entry: BlobEntry): Parts {
    const hash = createHash("sha256");
    try {
      const content = await this.#store.open(key);
      if (content) {
        yield { entry };
        for await (const bytes of content) {
          hash.update(bytes);
          yield { bytes };
        }
        this.summary.files++;
      }
      if (entry.sha256 !== null && (!content || hash.digest("hex") !== entry.sha256))
        this.summary.lost_files.push(key);
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      throw new Failure(`Cannot read the file ${key} from the store (${errorCode(error)}).`);
    }
  }
}
