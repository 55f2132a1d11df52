// Postgres has no query hints. These pieces of SQL change no result, but steer its planner to follow an index in order.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";

/**
 * A limit whose value the planner cannot see. It then expects to need only a tenth of the rows, and prefers an index's
 * order to a sort. Drizzle's `limit` is typed for numbers, hence the cast.
 */
export const unseenLimit = (count: number) => sql.raw(`(select ${count})`) as never;

/**
 * A column that yields one row for each row, while the planner expects a thousand. Without it, a query that is expected
 * to find a single row may be planned with a sort, which reads every row before a limit applies.
 */
export const AS_IF_MANY = sql.raw("generate_series(1, (select 1)) as _once");

/** A value that the planner cannot see, so that rare and common values get the same plan. `coalesce` gives it the column's type. */
export function unseen(column: AnyPgColumn, value: SQLWrapper, isList = false): SQL {
  const typed = sql`(null::${column.table}).${sql.identifier(column.name)}`;
  return sql`(select coalesce(${value}, ${isList ? sql`array[${typed}]` : typed}))`;
}

/**
 * `column = value`. The redundant `between` makes the planner expect few rows, so that it takes the column's index even if
 * most rows have the same value.
 */
export const pin = (column: SQLWrapper, value: SQLWrapper) =>
  sql`${column} = ${value} and ${column} between ${value} and ${value}`;
