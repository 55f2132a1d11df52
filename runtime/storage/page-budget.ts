import { getTableName, type SQL, type Subquery, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { ReadDb } from "./drizzle.ts";

/** This is far more than an answer holds. The limit keeps a page of huge rows from being read into memory only to be clamped. */
const PAGE_BYTES = 1024 * 1024;

const canBeLarge = (column: AnyPgColumn) => /^(?:text|jsonb?|bytea)$|\[\]$/.test(column.getSQLType());

/** Both sizes are read from a value's header. For JSON that is the compressed size, which is close enough. */
const sizeOf = (column: AnyPgColumn) =>
  sql`coalesce(${sql.raw(column.getSQLType() === "text" ? "octet_length" : "pg_column_size")}(${column}), 0)`;

interface PageQuery {
  /** They include those that `order` sorts by. */
  columns: Record<string, AnyPgColumn> & { id: AnyPgColumn };
  from: PgTable | Subquery;
  where: SQL | undefined;
  order: SQL[];
  limit: number;
}

/** A query in which rows past the budget come with a null `id` and without their large values, so Postgres never unpacks those. */
export function selectWithinBudget(db: ReadDb, { columns, from, where, order, limit }: PageQuery) {
  const sizes = [sql`0`, ...Object.values(columns).filter(canBeLarge).map(sizeOf)];
  const earlierRows = sql`order by ${sql.join(order, sql`, `)} rows between unbounded preceding and 1 preceding`;
  const isPast = sql`sum(${sql.join(sizes, sql` + `)}) over (${earlierRows}) > ${sql.raw(String(PAGE_BYTES))}`;
  // In one query, Postgres would set the sum up once for each column that depends on it.
  const measured = db
    .select({ ...columns, _is_past: isPast.as("_is_past") })
    .from(from)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .as(getTableName(columns.id.table));
  const selected = Object.entries(columns).map(([name, column]) => [
    name,
    name === "id" || canBeLarge(column)
      ? sql`case when _is_past then null else ${column} end`.mapWith(column)
      : column,
  ]);
  return db
    .select(Object.fromEntries(selected) as Record<string, AnyPgColumn | SQL>)
    .from(measured)
    .orderBy(...order);
}
