import { getTableColumns, is, SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Session } from "./database.ts";
import type { Query, Result } from "./driver.ts";
import { type CompiledQuery, compileSql, drizzleOver, type Values, type WriteDb } from "./drizzle.ts";

/** Anything that holds a session, such as a handler's context. */
export interface Reader {
  readonly session: Session;
}

export interface Writer extends Reader {
  readonly canWrite: true;
}

export interface Statement<Rows> {
  (context: Reader, values?: Values): Promise<Rows>;
  /** The query alone, to be sent along with others. */
  bind(values?: Values): Query;
  decode(result: Result): Rows;
}

interface Preparable<Rows> {
  prepare(name: string): { execute(): Promise<Rows> };
}

const builder = drizzleOver();
const compile = (built: Preparable<unknown> | SQL) =>
  is(built, SQL) ? compileSql(built) : built.prepare("");

/** A query that is built once, on first use, and takes its values through `sql.placeholder`. */
export function statement<Rows>(build: (db: WriteDb) => Preparable<Rows> | SQL): Statement<Rows> {
  let built: CompiledQuery<Rows> | undefined;
  const compiled = () => {
    built ??= compile(build(builder)) as CompiledQuery<Rows>;
    return built;
  };
  const bind = (values?: Values) => compiled().bind(values);
  const decode = (result: Result) => compiled().decode(result);
  const run = async ({ session }: Reader, values?: Values) => decode(await session.run(bind(values)));
  return Object.assign(run, { bind, decode });
}

/** Callers choose the shapes, so the number that is kept has a bound. */
const MOST_VARIANTS = 256;

/** Statements that differ in shape, such as by the filters in use. `variant` names the shape. */
export function statementVariants<Rows>() {
  const variants = new Map<string, Statement<Rows>>();
  return (variant: string, build: (db: WriteDb) => Preparable<unknown> | SQL): Statement<Rows> => {
    if (variants.size > MOST_VARIANTS) variants.clear();
    const known = variants.get(variant) ?? statement(build as (db: WriteDb) => Preparable<Rows>);
    variants.set(variant, known);
    return known;
  };
}

/** A placeholder for each of these columns, named after it and encoded as it. */
export function placeholdersFor(table: PgTable, keys: string[], prefix = ""): Record<string, SQL> {
  const columns = getTableColumns(table);
  return Object.fromEntries(
    keys.map((key) => [key, sql`${sql.param(sql.placeholder(prefix + key), columns[key])}`]),
  );
}

/** Renames values for placeholders with a prefix, which keeps several tables' apart in one statement. */
export function withPrefix(prefix: string, values: Values): Values {
  const renamed: Values = {};
  for (const key in values) renamed[prefix + key] = values[key];
  return renamed;
}

/** The columns of the table for which `values` has a value. */
export function givenColumns(table: PgTable, values: Values): string[] {
  return Object.keys(getTableColumns(table)).filter((key) => values[key] !== undefined);
}

/** Inserts these values, by their columns' keys, once for each row that `rest`, a `from` or a `where`, gives. */
export function insertSelect(table: PgTable, values: Record<string, SQL>, rest: SQL): SQL {
  const columns = getTableColumns(table);
  const names = Object.keys(values).map((key) => sql.identifier(columns[key]?.name ?? key));
  const list = names.length > 0 ? sql`(${sql.join(names, sql`, `)})` : sql``;
  return sql`insert into ${table} ${list} select ${sql.join(Object.values(values), sql`, `)} ${rest}`;
}

/** Makes the query that inserts one row and returns nothing, to be deferred to a transaction's commit. */
export function inserter<Table extends PgTable>(table: Table): (row: Table["$inferInsert"]) => Query {
  const variant = statementVariants();
  const target: PgTable = table;
  return (row) => {
    const keys = givenColumns(target, row);
    return variant(keys.join(), (db) => db.insert(target).values(placeholdersFor(target, keys))).bind(row);
  };
}
