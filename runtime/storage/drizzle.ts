import * as drizzle from "drizzle-orm";
import { type Query as BuiltQuery, Column, is, Param, Placeholder, type SQL } from "drizzle-orm";
import {
  PgDatabase,
  PgDialect,
  PgPreparedQuery,
  type PgQueryResultHKT,
  PgSession,
  type PreparedQueryConfig,
  type SelectedFieldsOrdered,
} from "drizzle-orm/pg-core";
import type { Session } from "./database.ts";
import { namedRow, type Query, type Result } from "./driver.ts";
import { toWire } from "./wire.ts";

interface RowsResult extends PgQueryResultHKT {
  type: this["row"][];
}

/** Drizzle's query builder. A handler is in a transaction already, so it has no `transaction`. */
export type WriteDb = Omit<PgDatabase<RowsResult>, "transaction" | "query">;
export type ReadDb = Pick<
  WriteDb,
  "select" | "selectDistinct" | "selectDistinctOn" | "$count" | "$with" | "with" | "execute"
>;

export type Values = Record<string, unknown>;

// Drizzle's own mapper is needed for nested selections. It is exported, but left out of the published types.
const { mapResultRow } = drizzle as unknown as {
  mapResultRow(fields: SelectedFieldsOrdered, row: unknown[], joins: unknown): unknown;
};

/** A Drizzle query, with the work of encoding parameters and decoding rows done once. */
export class CompiledQuery<Rows = unknown> extends PgPreparedQuery<PreparedQueryConfig & { execute: Rows }> {
  readonly #session: Session | undefined;
  readonly #encoders: ((values: Values) => string | null)[];
  readonly #decodeRow: (row: unknown[], result: Result) => unknown;
  /** Drizzle sets this after construction. */
  declare joinsNotNullableMap: unknown;

  constructor(session: Session | undefined, built: BuiltQuery, fields: SelectedFieldsOrdered | undefined) {
    super(built, undefined, undefined);
    this.#session = session;
    this.#encoders = built.params.map(encoderOf);
    if (!fields) this.#decodeRow = namedRow;
    else if (fields.every(({ path }) => path.length === 1)) this.#decodeRow = flatDecoder(fields);
    else this.#decodeRow = (row) => mapResultRow(fields, row, this.joinsNotNullableMap);
  }

  bind(values: Values = {}): Query {
    return { text: this.query.sql, values: this.#encoders.map((encode) => encode(values)) };
  }

  decode(result: Result): Rows {
    // `map` would go through the driver's array subclass.
    return Array.from(result.rows, (row) => this.#decodeRow(row, result)) as Rows;
  }

  async execute(values?: Values): Promise<Rows> {
    if (!this.#session) throw new Error("Return the query from `statement` without running it.");
    return this.decode(await this.#session.run(this.bind(values)));
  }
}

function encoderOf(parameter: unknown): (values: Values) => string | null {
  const [placeholder, encoder] = is(parameter, Param) ? [parameter.value, parameter.encoder] : [parameter];
  if (!is(placeholder, Placeholder)) return () => toWire(parameter);
  return (values) => {
    const value = values[placeholder.name];
    if (value === undefined) throw new Error(`The placeholder "${placeholder.name}" has no value.`);
    return toWire(encoder && value !== null ? encoder.mapToDriverValue(value) : value);
  };
}

function flatDecoder(fields: SelectedFieldsOrdered): (row: unknown[]) => unknown {
  type Decoder = { mapFromDriverValue(value: unknown): unknown };
  const members = fields.map(({ path, field }) => {
    const expression = field as { sql?: SQL; _?: { sql: SQL } };
    const source = (expression._?.sql ?? expression.sql ?? field) as unknown as { decoder: Decoder };
    return { key: path[0] as string, decoder: is(field, Column) ? field : source.decoder };
  });
  return (row) => {
    const decoded: Values = {};
    let index = 0;
    for (const { key, decoder } of members) {
      const value = row[index++];
      decoded[key] = value === null ? null : decoder.mapFromDriverValue(value);
    }
    return decoded;
  };
}

const dialect = new PgDialect();

class DrizzleSession extends PgSession<RowsResult> {
  readonly #session: Session | undefined;

  constructor(session: Session | undefined) {
    super(dialect);
    this.#session = session;
  }

  prepareQuery<Config extends PreparedQueryConfig>(
    built: BuiltQuery,
    fields: SelectedFieldsOrdered | undefined,
  ) {
    return new CompiledQuery(this.#session, built, fields) as PgPreparedQuery<Config>;
  }

  transaction(): never {
    throw new Error("A handler runs in one transaction already.");
  }
}

/** A statement that is written as SQL. Its rows are objects, by their columns' names. */
export function compileSql<Row = Values>(statement: SQL): CompiledQuery<Row[]> {
  return new CompiledQuery(undefined, dialect.sqlToQuery(statement), undefined);
}

/** Drizzle over a session. Without one, it only builds queries. */
export function drizzleOver(session?: Session): WriteDb {
  return new PgDatabase<RowsResult>(dialect, new DrizzleSession(session), undefined);
}
