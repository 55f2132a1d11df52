import { type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";

/** This is far more than an answer holds. The limit keeps a page of huge rows from being read into memory only to be clamped. */
const PAGE_BYTES = 1024 * 1024;

const canBeLarge = (column: AnyPgColumn) => /^(?:text|jsonb?|bytea)$|\[\]$/.test(column.getSQLType());

/** A selection in which rows past the budget come with a null `id` and without their large values, so Postgres never unpacks those. */
export function withinBudget(
  columns: Record<string, AnyPgColumn>,
  order: SQL[],
): Record<string, AnyPgColumn | SQL> {
  const large = Object.values(columns).filter(canBeLarge);
  if (large.length === 0) return columns;
  // Both sizes are read from a value's header. For JSON that is the compressed size, which is close enough.
  const sizes = large.map(
    (column) =>
      sql`coalesce(${sql.raw(column.getSQLType() === "text" ? "octet_length" : "pg_column_size")}(${column}), 0)`,
  );
  const earlierRows = sql`order by ${sql.join(order, sql`, `)} rows between unbounded preceding and 1 preceding`;
  const isPast = sql`(sum(${sql.join(sizes, sql` + `)}) over (${earlierRows}) > ${sql.raw(String(PAGE_BYTES))})`;
  const selected = Object.entries(columns).map(([name, column]) => [
    name,
    name === "id" || canBeLarge(column)
      ? sql`case when ${isPast} then null else ${column} end`.mapWith(column)
      : column,
  ]);
  return Object.fromEntries(selected);
}
