import type { Logger } from "../log/logger.ts";

/** A statement and its parameters, each in Postgres's text form. */
export interface Query {
  text: string;
  values: (string | null)[];
  /** A transaction that begins with this query may write although the embedded database refuses writes for lack of room. */
  mayUseReserve?: boolean;
}

export interface Result {
  columns: readonly { name: string }[];
  rows: unknown[][];
}

export interface Runner {
  /** Sends the queries in one round trip. Outside a transaction they commit or fail together. */
  batch(queries: Query[]): Promise<Result[]>;
}

/** A connection that nobody else uses until it is released. */
export interface Connection extends Runner {
  /** Runs SQL that may hold several statements and no parameters. */
  script(sql: string): Promise<void>;
  release(): void;
}

export interface Disk {
  /** Whether the last query found too little room for writes. */
  readonly isFull: boolean;
  /** From now on writes are refused while it is full. Until then they may use the reserve, so that a server can start. */
  guard(log: Logger): void;
}

/** The most connections that a server's pool has open to Postgres. */
export const POOL_SIZE = 10;

/** Takes a connection for each batch, or hands one out. */
export interface Pooled extends Runner {
  /** Other sessions run meanwhile, so one of ours could wait on theirs, or keep theirs waiting. */
  readonly isConcurrent: boolean;
  connect(): Promise<Connection>;
}

/** All that the runtime asks of PGlite or postgres.js, which hides how they differ. */
export interface Driver extends Pooled {
  /** Only for the embedded database, whose disk this process can see. */
  readonly disk?: Disk;
  /** Queries that are still running after `graceSeconds` fail. */
  close(graceSeconds?: number): Promise<void>;
}

/** An error that Postgres raised. Its own message can quote users' values, so that is kept apart from logs. */
export class DatabaseError extends Error {
  override name = "DatabaseError";
  /** The SQLSTATE. */
  readonly code: string;
  readonly constraint: string | undefined;
  readonly detail: string;

  constructor(code: string, constraint: string | undefined, detail: string) {
    // Class 42 is about the statement and the schema, never about values.
    super(
      `SQLSTATE ${code}${constraint ? ` on ${constraint}` : ""}${code.startsWith("42") ? `: ${detail}` : ""}`,
    );
    this.code = code;
    this.constraint = constraint;
    this.detail = detail;
  }
}

/** The database could not be reached, or the connection was lost. */
export class ConnectionError extends Error {
  override name = "ConnectionError";
}

export function query(text: string, ...values: (string | null)[]): Query {
  return { text, values };
}

/** A row as an object, by its columns' names. */
export function namedRow(row: unknown[], { columns }: Result): Record<string, unknown> {
  return Object.fromEntries(columns.map(({ name }, index) => [name, row[index]]));
}
