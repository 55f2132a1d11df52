import postgres from "postgres";
import { errorCode } from "../errors/failure.ts";
import { ConnectionError, DatabaseError, type Driver, POOL_SIZE, type Query, type Result } from "./driver.ts";
import { openPool } from "./postgres-pool.ts";
import { parserFor } from "./wire.ts";

const PREPARED = { prepare: true, simple: false };
const WAIT_SECONDS = 5;
/** Fewer than the 1,000 that the driver keeps on a connection, since a transaction may add more before its connection closes. */
const MOST_PREPARED = 800;
/** Postgres infers the type of such a parameter, as it does for one with no type. */
const UNKNOWN_TYPE = 705;

// The driver caches its row readers by this function's identity.
const parserOfColumn = (column: { type: number }) => parserFor(column.type);

export function postgresDriver(url: string, poolSize = POOL_SIZE): Driver {
  const pool = openPool(url, {
    max: poolSize,
    connect_timeout: WAIT_SECONDS,
    queue_timeout: WAIT_SECONDS,
    // A query that is pipelined behind a stuck one has no time-out, and PgBouncer before 1.21 mishandles pipelines.
    max_pipeline: 1,
    // After a failover, the address may still lead to a standby. A connection to that would never be of use.
    target_session_attrs: "read-write",
    // Left alone, the pause between tries to connect grows to twenty seconds, and outlasts the outage.
    backoff: (retries) => Math.min(0.02 * 2 ** retries, 1) * (0.5 + Math.random() / 2),
    fetch_types: false,
    onnotice: () => {},
    connection: { application_name: "svc", TimeZone: "UTC", DateStyle: "ISO" },
    // Parameters arrive as text already. Left alone, the driver would encode JSON a second time.
    types: {
      json: { to: 114, from: [114], serialize: String, parse: String },
      jsonb: { to: 3802, from: [3802], serialize: String, parse: String },
    },
  });

  // The driver drops a statement that is one too many within a batch. If that batch fails, Postgres keeps the statement,
  // and the next batch to use it fails too. So the connections are replaced before any holds that many.
  const prepared = new Set<string>();
  function counted(sql: postgres.Sql, queries: Query[]): Query[] {
    if (!sql.options.prepare) return queries;
    if (prepared.size >= MOST_PREPARED) {
      prepared.clear();
      void sql.close();
    }
    for (const { text } of queries) prepared.add(text);
    return queries;
  }

  return {
    isConcurrent: true,
    batch: (queries) => pool.use((sql) => batchOn(sql, withTypes(sql, counted(sql, queries)))).catch(rethrow),
    async connect() {
      const { sql, reserved } = await pool
        .use(async (sql) => ({ sql, reserved: await sql.reserve() }))
        .catch(rethrow);
      return {
        batch: (queries) => batchOn(reserved, withTypes(sql, counted(sql, queries))).catch(rethrow),
        script: async (text) => void (await reserved.unsafe(text).catch(rethrow)),
        release: () => reserved.release(),
      };
    },
    close: (timeout = WAIT_SECONDS) => pool.end(timeout),
  };
}

/** Without prepared statements, the driver would spend a round trip on asking for each statement's parameter types. */
function withTypes(sql: postgres.Sql, queries: Query[]): Query[] {
  return queries.map((next) =>
    sql.options.prepare
      ? next
      : ({ ...next, values: next.values.map((value) => sql.typed(value, UNKNOWN_TYPE)) } as unknown as Query),
  );
}

async function batchOn(sql: Pick<postgres.Sql, "unsafe" | "batch">, queries: Query[]): Promise<Result[]> {
  const pending = queries.map(({ text, values }) =>
    sql.unsafe(text, values, PREPARED).parsers(parserOfColumn).values(),
  );
  // The driver's types leave `values()` out of `batch`, though it works there.
  const results = await sql.batch(pending as unknown as postgres.PendingQuery<unknown[][]>[]);
  return results.map((rows) => ({ rows, columns: rows.columns ?? [] }));
}

export function rethrow(error: unknown): never {
  if (error instanceof postgres.PostgresError)
    throw new DatabaseError(error.code, error.constraint_name, error.message);
  const code = errorCode(error);
  const isFromNetwork =
    code !== undefined &&
    /^(?:E[A-Z_]+|CONNECT\w+|\w+_TIMEOUT|\w*(?:CERT|CRL|TLS|SSL|SIGNATURE)\w*)$/.test(code);
  throw isFromNetwork ? new ConnectionError(code) : error;
}
