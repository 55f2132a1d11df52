import { type SQL, sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import { NIL as BEFORE_ANY_ID, v7 as newId } from "uuid";
import type { Author } from "../storage/author.ts";
import type { Database, Session, Transaction } from "../storage/database.ts";
import { onConnection } from "../storage/database.ts";
import { type Connection, type Driver, namedRow, query, type Result } from "../storage/driver.ts";
import { finds, select } from "../storage/select.ts";
import { toWire } from "../storage/wire.ts";
import { WORKSPACE_ROLE, WORKSPACE_SETTING } from "../storage/workspace-table.ts";
import { claimQueries, INDEX_TURNS } from "./claim.ts";
import type { Enqueue, JobHandle, JobOptions } from "./enqueue.ts";

const SCHEMA = "svc_jobs";
/** The pause before a retry doubles from a second, so this many span several hours. */
const RETRIES = 14;
/** By default pg-boss drops a job that has been due for two weeks, as after a long stop of every worker. */
const WAITING_DAYS = 36_500;

/** A session that is bound to a workspace sees that one's jobs only. pg-boss's own sessions are bound to none. */
const CONFINE_JOBS = `do $$ begin
  if not (select relforcerowsecurity from pg_class where oid = '${SCHEMA}.job'::regclass) then
    create policy own_jobs on ${SCHEMA}.job using (coalesce(current_setting('${WORKSPACE_SETTING}', true), '') in ('', data->>'workspaceId'));
    alter table ${SCHEMA}.job enable row level security, force row level security;
  end if;
end $$`;

/** A hash index takes keys of any length. `if not exists` would lock the table at every start. */
const INDEX_KEYS = `do $$ begin
  if to_regclass('${SCHEMA}.job_keys') is null then
    create index job_keys on ${SCHEMA}.job using hash (singleton_key) where singleton_key is not null;
  end if;
end $$`;

const IS_THIS_ATTEMPT = "name = $1 and id = $2 and state = 'active' and retry_count = $3";

// A job holds its key until it starts. Rows are locked in one order, so workers that race agree on which is first.
const DROP_DUPLICATES = `
  with waiting as materialized (
    select id from ${SCHEMA}.job where name = $1 and singleton_key = $4 and state <= 'active'
    order by created_on, id for update
  ), dropped as (delete from ${SCHEMA}.job where name = $1 and id in (select id from waiting offset 1))
  update ${SCHEMA}.job set singleton_key = null where ${IS_THIS_ATTEMPT} and id = (select id from waiting limit 1)
  returning 1`;

const SELECT_PARTITIONS = `select name, partition_name from ${SCHEMA}.queue`;

const SELECT_DUE = `select name from ${SCHEMA}.queue where exists (
  select from ${SCHEMA}.job where job.name = queue.name and state < 'active' and start_after < now() offset 0)`;

/**
 * The statement that queues a job for each of `rows`, which have a `workspace_id` and an `id`. pg-boss's own statement
 * cannot depend on another's result, so this one writes the same row as `enqueuer` has it write.
 */
export function enqueueEach(
  { name, timeoutSeconds, leaseSeconds }: JobHandle<{ id: string }>,
  rows: SQL,
): SQL {
  return sql`${sql.raw(`
    insert into ${SCHEMA}.job (id, name, data, expire_in, keep_until, retry_limit, retry_delay, retry_backoff, policy)
    select id, '${name}', jsonb_build_object('workspaceId', workspace_id, 'data', jsonb_build_object('id', id)),
      interval '${leaseSeconds ?? timeoutSeconds} seconds', now() + interval '${WAITING_DAYS} days', ${RETRIES}, 1, true, 'standard'`)}
    from ${rows}`;
}

const isRuntimeJob = (name: string) => name.startsWith("svc.");

type Described = Pick<JobOptions, "name">;

/** One attempt at a job. */
export interface Attempt {
  id: string;
  name: string;
  workspaceId: string;
  data: unknown;
  /** The author of the transaction that queued it, to whom its own changes are credited. */
  author?: Author | null;
  retryCount: number;
  isLast: boolean;
  /** Its workspace and key, if it has a key and has yet to start. */
  singletonKey?: string | null;
}

const asRows = (result: Result) => ({ rows: Array.from(result.rows, (row) => namedRow(row, result)) });
const toQuery = (text: string, values: unknown[] = []) => ({ text, values: values.map(toWire) });
const over = (session: Session): PgBoss.Db => ({
  executeSql: async (text, values) => asRows(await session.run(toQuery(text, values))),
});

/** pg-boss, on the server's own connections, so that it works on both databases and inside a caller's transaction. */
export class JobQueue {
  readonly #driver: Driver;
  readonly #boss: PgBoss;
  /** The table of each queue, by the queue's name. */
  readonly #partitions = new Map<string, string>();
  /** For each queue, the workspace whose turn was last on this server. */
  readonly #lastTurns = new Map<string, string>();
  /** While it is set, pg-boss works inside this connection's transaction. */
  #setUp: Connection | undefined;
  /** Told when this process has committed a job that is due at once. */
  onEnqueued: ((name: string) => void) | undefined;

  private constructor(driver: Driver) {
    this.#driver = driver;
    const db = { executeSql: (text: string, values?: unknown[]) => this.#execute(text, values) };
    this.#boss = new PgBoss({ db, schema: SCHEMA, supervise: false, schedule: false });
  }

  /** Installs the schema and any new queues, under a lock, so that servers may start together. */
  static open(database: Database, jobs: Described[]): Promise<JobQueue> {
    const begin = "begin; set local idle_in_transaction_session_timeout = '1min'";
    return onConnection(database.driver, begin, (connection) => JobQueue.install(connection, database, jobs));
  }

  /** As `open`, inside the connection's transaction. */
  static async install(
    connection: Connection,
    { driver, bypassesRowSecurity }: Pick<Database, "driver" | "bypassesRowSecurity">,
    jobs: Described[],
  ): Promise<JobQueue> {
    const queue = new JobQueue(driver);
    queue.#setUp = connection;
    await connection.script(`select pg_advisory_xact_lock(hashtext('${SCHEMA}'), 0)`);
    await queue.#boss.start();
    await queue.addQueues(connection, jobs);
    await connection.script(`${CONFINE_JOBS}; ${INDEX_KEYS}; ${INDEX_TURNS}`);
    if (bypassesRowSecurity) {
      await connection.script(`grant usage on schema ${SCHEMA} to ${WORKSPACE_ROLE};
        grant select, insert, update, delete on ${SCHEMA}.job to ${WORKSPACE_ROLE};
        grant select on ${SCHEMA}.queue to ${WORKSPACE_ROLE}`);
    }
    return queue;
  }

  /** Makes the queues that are missing, inside the connection's transaction. */
  async addQueues(connection: Connection, jobs: Described[]): Promise<void> {
    this.#setUp = connection;
    for (const { name } of jobs.filter(({ name }) => !this.#partitions.has(name)))
      await this.#boss.createQueue(name);
    const partitions = new Map((await select(connection, SELECT_PARTITIONS)) as [string, string][]);
    for (const { name } of jobs) this.#partitions.set(name, partitions.get(name) as string);
    this.#setUp = undefined;
  }

  async #execute(text: string, values?: unknown[]) {
    if (!/^\s*BEGIN;/.test(text))
      return asRows((await (this.#setUp ?? this.#driver).batch([toQuery(text, values)]))[0] as Result);
    // A script is one transaction by itself. With its own BEGIN, a failure would leave that open on a pooled connection.
    const script = text.replace(/^\s*BEGIN;/, "").replace(/COMMIT;\s*$/, "");
    const connection = this.#setUp ?? (await this.#driver.connect());
    await connection.script(script).finally(() => connection === this.#setUp || connection.release());
    return { rows: [] };
  }

  enqueuer(
    transaction: Pick<Transaction, "defer" | "afterCommit"> & { author?: Author },
    workspaceId: string,
  ): Enqueue {
    return ({ name, timeoutSeconds, leaseSeconds }, data, { delaySeconds = 0, key } = {}) => {
      if (!this.#partitions.has(name))
        throw new Error(`The job ${name} is not in any module's jobs/index.ts.`);
      // pg-boss builds its INSERT at once, and that goes out with the commit rather than cost a round trip.
      let insert: ReturnType<typeof toQuery> | undefined;
      const executeSql = async (text: string, values: unknown[]) => {
        insert = toQuery(text, values);
        return { rows: [] };
      };
      const retry = { retryLimit: RETRIES, retryDelay: 1, retryBackoff: true };
      const options = {
        ...retry,
        db: { executeSql },
        expireInSeconds: leaseSeconds ?? timeoutSeconds,
        startAfter: delaySeconds,
        retentionDays: WAITING_DAYS,
        // Rising ids tell the order of jobs that one transaction queues.
        id: newId(),
        ...(key !== undefined && { singletonKey: `${workspaceId}:${key}` }),
      };
      // A job with a key may do the work of several callers, and the runtime's own jobs work for none.
      const author = key === undefined && !isRuntimeJob(name) ? transaction.author : undefined;
      this.#boss.send(name, { workspaceId, data, author }, options).catch(() => {});
      if (!insert) throw new Error(`The job ${name} has options that pg-boss refuses.`);
      transaction.defer(insert);
      if (delaySeconds === 0) transaction.afterCommit(() => this.onEnqueued?.(name));
    };
  }

  /** The names of the queues that have a due job. This one query costs far less than a fetch from each. */
  async withDueJobs(): Promise<string[]> {
    return (await select(this.#driver, SELECT_DUE)).flat();
  }

  /**
   * Starts due jobs, of one workspace after another. `running` and `share` are as in a `Claim`. It gives nothing while a
   * restore is suspended, since a job could act for a member or an endpoint that was removed after the backup.
   */
  async fetch(
    name: string,
    batchSize: number,
    running: string[] = [],
    share = batchSize,
  ): Promise<Attempt[]> {
    const partition = this.#partitions.get(name) as string;
    const after = this.#lastTurns.get(name) ?? BEFORE_ANY_ID;
    const results = await this.#driver.batch(claimQueries({ partition, batchSize, after, running, share }));
    const attempts = asRows(results.at(-1) as Result).rows as unknown as Attempt[];
    this.#lastTurns.set(name, attempts.at(-1)?.workspaceId ?? after);
    return attempts;
  }

  /**
   * Deletes all but the first of the waiting jobs that have this attempt's key, and tells whether this is the first.
   * pg-boss's policies drop a duplicate as it is inserted, by a unique index. That makes callers wait for each other,
   * or deadlock, and lets the first job run before the transaction whose job was dropped has committed.
   */
  async dropDuplicates({ id, name, retryCount, singletonKey }: Attempt): Promise<boolean> {
    if (!singletonKey) return true;
    return finds(this.#driver, DROP_DUPLICATES, name, id, String(retryCount), singletonKey);
  }

  /** Whether the job is still this attempt's. If so, it stays that until the transaction ends. */
  async holds(transaction: Transaction, { id, name, retryCount }: Attempt): Promise<boolean> {
    // pg-boss passes a job on by deleting its row. A stronger lock would also hold up the lease's renewal.
    const text = `select 1 from ${SCHEMA}.job where ${IS_THIS_ATTEMPT} for key share`;
    // The runtime's own jobs write little, and a card that has just been sent must be able to say so on a full disk.
    const lock = { ...query(text, name, id, String(retryCount)), mayUseReserve: isRuntimeJob(name) };
    return (await transaction.run(lock)).rows.length > 0;
  }

  /** Starts the attempt's lease anew. It gives false if the job has passed to another. */
  async renew({ id, name, retryCount }: Attempt): Promise<boolean> {
    const text = `update ${SCHEMA}.job set started_on = now() where ${IS_THIS_ATTEMPT} returning 1`;
    return finds(this.#driver, text, name, id, String(retryCount));
  }

  /** A finished job is deleted, since what it did is recorded elsewhere. */
  async finish(transaction: Transaction, { id, name }: Attempt, succeeded: boolean): Promise<void> {
    const options = { db: over(transaction) };
    await (succeeded ? this.#boss.deleteJob(name, id, options) : this.#boss.fail(name, id, {}, options));
  }

  /** The job waits again in its old place, and has used up no retry. */
  async putBack(transaction: Transaction, { id, name, retryCount }: Attempt): Promise<void> {
    const text = `update ${SCHEMA}.job set state = 'created', started_on = null where ${IS_THIS_ATTEMPT}`;
    await transaction.run(query(text, name, id, String(retryCount)));
  }

  /** Puts jobs whose attempt has died back in their queue. */
  async recover(): Promise<void> {
    await this.#boss.expire();
  }

  /** For the only process on a database, which knows that whatever was running has died. */
  async recoverAll(): Promise<void> {
    await this.#driver.batch([
      query(`update ${SCHEMA}.job set started_on = started_on - expire_in where state = 'active'`),
    ]);
    await this.recover();
  }

  /** Archives and then drops the jobs that failed for good. */
  async tidy(): Promise<void> {
    await this.#boss.maintain();
  }

  async close(): Promise<void> {
    await this.#boss.stop({ graceful: false });
  }
}
