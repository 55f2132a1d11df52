import { blobStoreOf } from "../blobs/open.ts";
import { Scratch } from "../blobs/scratch.ts";
import { modulesNeededBy } from "../contract/builtins.ts";
import type { Catalog } from "../contract/catalog.ts";
import { jobsOf } from "../core/jobs/all.ts";
import { installHistoryTriggers } from "../history/triggers.ts";
import { storedKeyCheck } from "../identity/secret-key.ts";
import type { JobOptions } from "../jobs/enqueue.ts";
import { JobQueue } from "../jobs/queue.ts";
import type { Settings } from "../settings/index.ts";
import { Transaction } from "../storage/database.ts";
import { type Connection, type Driver, query } from "../storage/driver.ts";
import {
  applyMigrations,
  BEGIN_MIGRATING,
  type Journal,
  knownMigrations,
  type Migration,
} from "../storage/migrate.ts";
import { openDriver } from "../storage/open.ts";
import { suspendRowSecurity } from "../storage/row-security.ts";
import { select } from "../storage/select.ts";
import type { Entry, JobRow, Manifest, Summary, TableEntry } from "./entries.ts";
import { damaged, FrameReader } from "./frames.ts";
import { chooseKey, planKeyFile } from "./key.ts";
import { BlobLoader } from "./load-blobs.ts";
import { linesOf, loadRows, loadSequence, suspendChecks } from "./load-rows.ts";
import { assertEmpty, assertKnown, holdsData, isAmong } from "./preconditions.ts";
import { type Settled, settle } from "./settle.ts";
import { LOCAL_SETTINGS, type Table, tablesOf, workspaceIds } from "./tables.ts";

const BEGIN = `${BEGIN_MIGRATING}; ${LOCAL_SETTINGS}`;
/** Before version 17, Postgres cannot use an enum's new value in the transaction that added it. */
const ADDS_ENUM_VALUE = /\badd\s+value\b/i;

interface Target {
  settings: Pick<Settings, "databaseUrl" | "dataDir" | "secretKey" | "s3">;
  catalog: Catalog;
  journals: Journal[];
  /** Whether to give the installation another key than the backup's, which ends what that one sealed. */
  isNewKey?: boolean;
}

export interface Restored extends Summary, Settled {
  /** Tables and columns that no migration makes, and kinds of job that this code lacks. */
  left_out: string[];
}

/**
 * Makes the backup's schema, loads it, migrates it and settles what was under way, all in one transaction. For the
 * embedded database, the caller holds the folder's lock.
 */
export async function restore(source: AsyncIterable<Buffer>, target: Target): Promise<Restored> {
  const file = await FrameReader.open<Entry>(source);
  const manifest = await file.entry();
  if (manifest.type !== "manifest") throw damaged("it has no manifest");
  assertKnown(manifest, knownMigrations(target.journals));
  const key = chooseKey(target.settings, manifest, target.isNewKey === true);

  const driver = await openDriver(target.settings, "for long work");
  try {
    const connection = await driver.connect();
    return await new Restore(file, manifest, target, driver, connection).run(key).finally(connection.release);
  } finally {
    await driver.close();
  }
}

class Restore {
  readonly #file: FrameReader<Entry>;
  readonly #manifest: Manifest;
  readonly #target: Target;
  readonly #driver: Driver;
  readonly #connection: Connection;
  /** The connection's open transaction, as the queue and the modules expect one. */
  readonly #session: Transaction;
  readonly #blobs: BlobLoader;
  readonly #done: Restored;

  constructor(
    file: FrameReader<Entry>,
    manifest: Manifest,
    target: Target,
    driver: Driver,
    connection: Connection,
  ) {
    this.#file = file;
    this.#manifest = manifest;
    this.#target = target;
    this.#driver = driver;
    this.#connection = connection;
    this.#session = new Transaction({ ...driver, connect: async () => connection }, []);
    this.#blobs = new BlobLoader(blobStoreOf(target.settings), new Scratch(target.settings.dataDir));
    const counts = { workspaces: 0, rows: 0, files: 0, closed_cards: 0 };
    this.#done = { created_at: manifest.created_at, ...counts, lost_files: [], left_out: [], ended: [] };
  }

  async run(key: string): Promise<Restored> {
    try {
      await this.#prepare(key);
    } catch (error) {
      await this.#connection.script("rollback").catch(() => {});
      await this.#blobs.undo().catch(() => {});
      throw error;
    }
    // A commit that gets no answer may have happened, so the blobs and the key stay either way.
    await this.#session.commit();
    return this.#done;
  }

  async #prepare(key: string): Promise<void> {
    const [connection, { catalog, journals, settings, isNewKey }] = [this.#connection, this.#target];
    await connection.script(BEGIN);
    await assertEmpty(connection, this.#manifest);
    const saveKey = planKeyFile(settings, key, await storedKeyCheck(connection));
    const bypassesRowSecurity = await this.#makeSchema();
    const queue = await JobQueue.install(
      connection,
      { driver: this.#driver, bypassesRowSecurity },
      jobsOf(catalog),
    );

    await suspendRowSecurity(connection);
    const resumeChecks = await suspendChecks(connection);
    await this.#load(queue);
    await resumeChecks();
    await applyMigrations(connection, journals);
    await installHistoryTriggers(connection, catalog);
    // Without statistics the first queries would be planned for empty tables.
    await connection.script(`analyze ${(await tablesOf(connection)).map(({ sql }) => sql)}`);

    this.#done.workspaces = (await workspaceIds(connection)).length;
    const newKey = isNewKey ? key : undefined;
    Object.assign(
      this.#done,
      await settle({ catalog, queue, session: this.#session, bypassesRowSecurity, newKey }),
    );
    await this.#flush();
    await queue.close();
    saveKey();
  }

  /** It gives whether the login bypasses row-level security. */
  async #makeSchema(): Promise<boolean> {
    const [connection, { journals }] = [this.#connection, this.#target];
    const isWanted = (migration: Migration) => isAmong(this.#manifest.migrations, migration);
    const bypasses = await applyMigrations(connection, journals, isWanted);
    if (
      knownMigrations(journals).some(
        (migration) => isWanted(migration) && ADDS_ENUM_VALUE.test(migration.sql),
      )
    ) {
      await connection.script("commit");
      await connection.script(BEGIN);
      if ((await workspaceIds(connection)).length > 0) throw holdsData("svc_workspaces");
    }
    return bypasses;
  }

  async #load(queue: JobQueue): Promise<void> {
    const tables = await tablesOf(this.#connection);
    for (;;) {
      const entry = await this.#file.entry();
      switch (entry.type) {
        case "table":
          await this.#loadTable(entry, tables);
          break;
        case "sequence":
          await loadSequence(this.#connection, entry);
          break;
        case "jobs":
          await this.#loadJobs(queue);
          break;
        case "blob":
          await this.#blobs.load(entry, this.#file.content());
          this.#done.files++;
          break;
        case "end":
          this.#done.lost_files = entry.lost_files;
          return this.#file.assertEnded();
        default:
          throw damaged("it has an entry that does not belong there");
      }
    }
  }

  async #loadTable(entry: TableEntry, tables: Table[]): Promise<void> {
    const table = tables.find(({ schema, name }) => schema === entry.schema && name === entry.name);
    if (!table) return this.#leaveOut(`table ${entry.schema}.${entry.name}`);
    for (const column of entry.columns)
      if (!table.columns.some(({ name }) => name === column))
        this.#leaveOut(`column ${entry.name}.${column}`);
    this.#done.rows += await loadRows(this.#connection, table, entry, this.#file.content());
  }

  async #loadJobs(queue: JobQueue): Promise<void> {
    const jobs = new Map(jobsOf(this.#target.catalog).map((job) => [job.name, job]));
    // The queue counts a delay from the start of the transaction.
    const [beganMs] = (
      await select(this.#connection, "select (extract(epoch from now()) * 1000)::text")
    ).flat();
    for await (const lines of linesOf(this.#file.content())) {
      for (const line of lines) {
        const [name, workspaceId, data, dueMs, key, author]: JobRow = JSON.parse(line);
        // What the job goes on to change must still be undone with the call that queued it.
        const asAuthor = {
          defer: this.#session.defer.bind(this.#session),
          afterCommit: this.#session.afterCommit.bind(this.#session),
          author: JSON.parse(author ?? "null") ?? undefined,
        };
        const job = jobs.get(name) ?? (await this.#jobOfOffModule(name, queue));
        const delaySeconds = Math.max(Math.ceil((Number(dueMs) - Number(beganMs)) / 1000), 0);
        if (!job) this.#leaveOut(`jobs ${name}`);
        else
          queue.enqueuer(asAuthor, workspaceId)(job, JSON.parse(data ?? "null") as never, {
            delaySeconds,
            key: key ?? undefined,
          });
      }
      await this.#flush();
    }
  }

  /** Such a job is kept for when its module is on. Its code is not loaded, so it gets a generous lease. */
  async #jobOfOffModule(name: string, queue: JobQueue): Promise<JobOptions | undefined> {
    const modules = [...this.#target.catalog.off.tools.values()].flatMap(modulesNeededBy);
    if (!modules.some((module) => name.startsWith(`${module}.`))) return undefined;
    await queue.addQueues(this.#connection, [{ name }]);
    return { name, timeoutSeconds: 3600, concurrency: 1 };
  }

  /** Sends what was deferred. */
  async #flush(): Promise<void> {
    await this.#session.run(query("select 1"));
  }

  #leaveOut(what: string): void {
    if (!this.#done.left_out.includes(what)) this.#done.left_out.push(what);
  }
}
