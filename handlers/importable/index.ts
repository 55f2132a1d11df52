// The columns by which an import recognises a row. A table has them whether or not the `imports` module is on.

import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, index, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";

/** For a table that takes imports, as `_source_id`: the row's id in the program that it came from. */
export const sourceIdColumn = () => text("source_id");

/** Short enough for an index, whatever the text's length. */
export const naturalKeyOf = (text: SQL) => sql`md5(lower(${text}))::uuid`;

/** As `_natural_key`. It is stored, since row-level security keeps a query from using an index on `lower`. */
export const naturalKeyColumn = (expression: string) =>
  uuid("natural_key").generatedAlwaysAs(naturalKeyOf(sql.raw(expression)));

export function importIndexes(
  name: string,
  table: Record<"workspace_id" | "_source_id", AnyPgColumn> & { _natural_key?: AnyPgColumn },
) {
  const { workspace_id, _source_id, _natural_key } = table;
  return [
    uniqueIndex(`${name}_source`).on(workspace_id, _source_id).where(sql`source_id is not null`),
    ...(_natural_key ? [index(`${name}_natural`).on(workspace_id, _natural_key)] : []),
  ];
}
