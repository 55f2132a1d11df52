import { AUTHOR_SETTING, type Author } from "./author.ts";
import {
  type Connection,
  DatabaseError,
  type Driver,
  type Pooled,
  type Query,
  query,
  type Result,
} from "./driver.ts";
import { FairPool } from "./fair-pool.ts";
import { QUICK_MS, sharedReads } from "./shared-reads.ts";
import { ALL_WORKSPACES_SETTING, WORKSPACE_ROLE, WORKSPACE_SETTING } from "./workspace-table.ts";

/** Runs queries inside a fixed boundary: one workspace, or the runtime's own tables. */
export interface Session {
  run(query: Query): Promise<Result>;
  /** Only in a transaction: as `run`, inside a savepoint. */
  attempt?(query: Query): Promise<Result>;
  /** Only in a transaction: if `work` throws, what it wrote is rolled back, and the transaction goes on. */
  savepoint?<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Only in a transaction: whether every other caller waits until it ends, as on the embedded database. */
  readonly isExclusive?: boolean;
  /** Only in a transaction: to whom its changes are credited. */
  readonly author?: Author | undefined;
  /** Only in a transaction: adds to the author to whom its changes are credited from now on. */
  credit?(author: Author): void;
}

export type Isolation = "read committed" | "repeatable read";

const COMMIT = query("commit");
const ROLLBACK = query("rollback");
const SAVEPOINT = query("savepoint attempt");
const RELEASE = query("release attempt");
const UNDO = query("rollback to attempt");

const localSettings = (settings: Record<string, string>) =>
  Object.entries(settings).map(([name, value]) => `set_config('${name}', '${value}', true)`);

/** On a large history, Postgres would spend seconds compiling a query that runs in a tenth of one, so JIT is off. */
const READ_ONLY = { transaction_read_only: "on", jit: "off" };
const OPEN_ALL = query(`select ${localSettings({ [ALL_WORKSPACES_SETTING]: "on", lock_timeout: "5s" })}`);

/** One stuck row or runaway query must not hold the pool's connections for long. */
const TIME_LIMITS = {
  lock_timeout: "5s",
  statement_timeout: "30s",
  idle_in_transaction_session_timeout: "30s",
};

const LOCK_SETTING = "svc.holds_lock";
const TRY_LOCK = `set_config('${LOCK_SETTING}', pg_try_advisory_xact_lock(hashtextextended($3, 0))::text, true)`;

const setAuthor = (parameter: string) => `set_config('${AUTHOR_SETTING}', ${parameter}, true)`;
const SET_AUTHOR = `select ${setAuthor("$1")}`;

/** For a query of `commitAtOnce`, whether its lock was free. */
export const HOLDS_LOCK = `current_setting('${LOCK_SETTING}')::boolean`;

/** Hands out sessions. Every setting is local to its transaction, so none outlives it on a pooled connection. */
export class Database {
  readonly driver: Driver;
  /** All work for one workspace takes its connection from here, and not from the driver. */
  readonly pool: FairPool;
  readonly bypassesRowSecurity: boolean;
  readonly #bind: string;
  readonly #bindAsAuthor: string;
  readonly #bindAndLock: string;
  readonly #read: ReturnType<typeof sharedReads>;

  /** For looking up credentials and writing receipts. It opens the runtime's tables, never a module's. */
  readonly acrossWorkspaces: Session;

  /** A login that bypasses row-level security switches to a plain role in each transaction, so that policies apply. */
  constructor(driver: Driver, bypassesRowSecurity: boolean) {
    this.driver = driver;
    this.pool = new FairPool(driver);
    this.bypassesRowSecurity = bypassesRowSecurity;
    const bindWith = (settings: Record<string, string>) =>
      `select ${[
        `set_config('${WORKSPACE_SETTING}', $1, true)`,
        ...localSettings({
          ...(bypassesRowSecurity && { role: WORKSPACE_ROLE }),
          ...(driver.isConcurrent && TIME_LIMITS),
          ...settings,
        }),
      ]}`;
    this.#bind = bindWith({});
    this.#bindAsAuthor = `${this.#bind}, ${setAuthor("$2")}`;
    this.#bindAndLock = `${this.#bindAsAuthor}, ${TRY_LOCK}`;
    const single = bindWith(READ_ONLY);
    const shared = bindWith({ ...READ_ONLY, statement_timeout: `${QUICK_MS}ms` });
    // PGlite has no time limits, so there a batch of reads could keep the only connection for any time.
    this.#read = driver.isConcurrent
      ? sharedReads((id) => (id === undefined ? driver : this.pool.shareOf(id)), {
          single: (id) => query(single, id),
          shared: (id) => query(shared, id),
        })
      : async (id, next) => (await this.pool.shareOf(id).batch([query(single, id), next]))[1] as Result;
    this.acrossWorkspaces = { run: async (next) => (await driver.batch([OPEN_ALL, next]))[1] as Result };
  }

  /** A read-only session that holds no connection between queries. Each sees what is committed, as it would in a transaction. */
  reading(workspaceId: string): Session {
    return { run: (next) => this.#read(workspaceId, next) };
  }

  transaction<Value>(
    workspaceId: string,
    work: (transaction: Transaction) => Promise<Value>,
    isolation: Isolation = "read committed",
  ): Promise<Value> {
    const opening = [query(`begin isolation level ${isolation}`), query(this.#bind, workspaceId)];
    return inTransaction(this.pool.shareOf(workspaceId), opening, work);
  }

  /** As `transaction`, and it always rolls back. */
  async rehearse<Value>(
    workspaceId: string,
    work: (transaction: Transaction) => Promise<Value>,
  ): Promise<Value> {
    const opening = [query("begin isolation level read committed"), query(this.#bind, workspaceId)];
    const transaction = new Transaction(this.pool.shareOf(workspaceId), opening);
    return work(transaction).finally(() => transaction.end());
  }

  /**
   * Runs one query as a whole transaction, in one round trip. The advisory lock is taken if it is free, and never waited for.
   * The binding stays a statement of its own: a time limit does not apply to the statement that sets it, and only a
   * later statement sees what the lock's last holder committed.
   */
  async commitAtOnce(workspaceId: string, author: Author, next: Query, lock?: string): Promise<Result> {
    const values = [workspaceId, JSON.stringify(author)];
    const opening =
      lock === undefined ? query(this.#bindAsAuthor, ...values) : query(this.#bindAndLock, ...values, lock);
    return (await this.pool.shareOf(workspaceId).batch([opening, next]))[1] as Result;
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}

/** Commits if `work` succeeds, and rolls back otherwise. `opening` holds BEGIN and whatever must follow it. */
export async function inTransaction<Value>(
  driver: Pooled,
  opening: Query[],
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const transaction = new Transaction(driver, opening);
  try {
    const value = await work(transaction);
    await transaction.commit();
    return value;
  } finally {
    await transaction.end();
  }
}

/** As `inTransaction`, for work that runs scripts and so needs the connection itself. `begin` is a script too. */
export async function onConnection<Value>(
  driver: Driver,
  begin: string,
  work: (connection: Connection) => Promise<Value>,
): Promise<Value> {
  const connection = await driver.connect();
  try {
    await connection.script(begin);
    const value = await work(connection);
    await connection.script("commit");
    return value;
  } catch (error) {
    await connection.script("rollback").catch(() => {});
    throw error;
  } finally {
    connection.release();
  }
}

/** A query that takes any number of rows. */
export interface BulkQuery<Row> {
  bind(rows: Row[]): Query;
  /** Runs once the transaction has committed. */
  afterCommit(result: Result): void;
}

type Waiting = Query | { bulk: BulkQuery<never>; rows: unknown[] };

/** The same session, in which a query that fails does not end the transaction. */
export function inSavepoint(session: Session): Session {
  return { run: (next) => (session.attempt ? session.attempt(next) : session.run(next)) };
}

/** Takes its connection at the first query, and sends BEGIN along with it. */
export class Transaction implements Session {
  readonly #driver: Pooled;
  #connection: Connection | undefined;
  #waiting: Waiting[];
  readonly #onCommit: (() => void)[] = [];
  // Each batch waits for the one before and fails if that did, so no query runs without its BEGIN or after a failure.
  #lastBatch: Promise<unknown> = Promise.resolve();
  #state: "open" | "committing" | "committed" | "ended" = "open";
  #author: Author | undefined;

  constructor(driver: Pooled, opening: Query[]) {
    this.#driver = driver;
    this.#waiting = opening;
  }

  async run(next: Query): Promise<Result> {
    return (await this.runAll([next]))[0] as Result;
  }

  runAll(queries: Query[]): Promise<Result[]> {
    this.#assertOpen();
    const waiting = this.#waiting;
    const batch = [
      ...waiting.map((next) => ("bulk" in next ? next.bulk.bind(next.rows as never[]) : next)),
      ...queries,
    ];
    this.#waiting = [];
    const results = this.#lastBatch.then(async () => {
      this.#connection ??= await this.#driver.connect();
      const all = await this.#connection.batch(batch);
      for (const [index, next] of waiting.entries())
        if ("bulk" in next) this.afterCommit(() => next.bulk.afterCommit(all[index] as Result));
      return all.slice(waiting.length);
    });
    this.#lastBatch = results;
    return results;
  }

  async attempt(next: Query): Promise<Result> {
    const results = this.runAll([SAVEPOINT, next, RELEASE]);
    // If an earlier query was the one to fail, there is no savepoint, and the transaction stays failed.
    this.#lastBatch = results.catch(async (error) => {
      if (!(error instanceof DatabaseError) || !this.#connection) throw error;
      await this.#giveUpSavepoint(error);
    });
    await this.#lastBatch;
    return (await results)[1] as Result;
  }

  async savepoint<Value>(work: () => Promise<Value>): Promise<Value> {
    this.defer(SAVEPOINT);
    const [waiting, before] = [this.#waiting, this.#waiting.length];
    try {
      const value = await work();
      // A deferred query that fails must do so before the savepoint is given up.
      if (this.#waiting.length > (this.#waiting === waiting ? before : 0)) await this.runAll([]);
      this.defer(RELEASE);
      return value;
    } catch (error) {
      if (this.#waiting === waiting) waiting.length = before - 1;
      else {
        this.#waiting = [];
        this.#lastBatch = this.#lastBatch.catch(() => {}).then(() => this.#giveUpSavepoint(error));
        await this.#lastBatch;
      }
      throw error;
    }
  }

  /** A driver may prepare all of a batch before it runs any, and a failed transaction lets it prepare only a rollback. */
  async #giveUpSavepoint(cause: unknown): Promise<void> {
    for (const step of [UNDO, RELEASE])
      await this.#connection?.batch([step]).catch(() => Promise.reject(cause));
  }

  get isExclusive(): boolean {
    return !this.#driver.isConcurrent;
  }

  get author(): Author | undefined {
    return this.#author;
  }

  /** Credits the changes from now on to this author alone. */
  setAuthor(author: Author): void {
    this.#author = author;
    this.defer(query(SET_AUTHOR, JSON.stringify(author)));
  }

  credit(author: Author): void {
    this.setAuthor({ ...this.#author, ...author });
  }

  /** Sends a query whose result nobody needs along with the next batch, at the latest the commit. */
  defer(next: Query): void {
    this.#assertOpen();
    this.#waiting.push(next);
  }

  /** As `defer`. Rows that are deferred to one query with nothing between them are sent as one statement. */
  deferRow<Row>(bulk: BulkQuery<Row>, row: Row): void {
    this.#assertOpen();
    const last = this.#waiting.at(-1);
    if (last && "bulk" in last && last.bulk === bulk) last.rows.push(row);
    else this.#waiting.push({ bulk, rows: [row] });
  }

  afterCommit(callback: () => void): void {
    this.#onCommit.push(callback);
  }

  async commit(): Promise<void> {
    const committed = this.runAll([COMMIT]);
    this.#state = "committing";
    await committed;
    this.#state = "committed";
    for (const callback of this.#onCommit) callback();
  }

  async end(): Promise<void> {
    const isCommitted = this.#state === "committed";
    this.#state = "ended";
    await this.#lastBatch.catch(() => {});
    // A rollback fails only on a lost connection, which rolls back by itself.
    if (!isCommitted) await this.#connection?.batch([ROLLBACK]).catch(() => {});
    this.#connection?.release();
  }

  #assertOpen(): void {
    if (this.#state !== "open") throw new Error("The call's transaction has ended. Is an `await` missing?");
  }
}
