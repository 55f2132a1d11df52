// Statements that write many rows at once. The rows travel as one JSON array, so the text is the same whatever their number.

import { getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { nextUpdateTime, type Timed } from "./rows.ts";
import { insertSelect } from "./statement.ts";
import { currentWorkspace } from "./workspace-table.ts";

/** What each column gets, by its key. */
type Assignments = Record<string, SQL>;

/** The value that the row being written has under this key. */
export const givenValue = (key: string) => sql`given.${sql.identifier(key)}`;

const columnOf = (table: PgTable, key: string) => getTableColumns(table)[key] as AnyPgColumn;

function recordset(table: PgTable, keys: string[], rows: string | SQLWrapper): SQL {
  const types = keys.map((key) => sql`${sql.identifier(key)} ${sql.raw(columnOf(table, key).getSQLType())}`);
  return sql`json_to_recordset(${rows}::json) as given (${sql.join(types, sql`, `)})`;
}

export function insertEach(table: PgTable, values: Assignments, rows: string | SQLWrapper): SQL {
  return insertSelect(table, values, sql`from ${recordset(table, Object.keys(values), rows)}`);
}

/** Each row has an `id`, and this transaction must have locked its record. */
export function updateEach(table: Timed, values: Assignments, rows: string | SQLWrapper): SQL {
  const assignments = Object.entries({ ...values, updated_at: nextUpdateTime(table) }).map(
    ([key, value]) => sql`${sql.identifier(columnOf(table, key).name)} = ${value}`,
  );
  // It goes by each row's place, which its lock holds still, since a join on `id` may be planned as a scan of the table.
  return sql`
    with given as materialized (
      select given.*, (select ctid from ${table} where workspace_id = ${currentWorkspace} and id = given.id) as _place
      from ${recordset(table, [...Object.keys(values), "id"], rows)}
    )
    update ${table} set ${sql.join(assignments, sql`, `)}
    from given where ${table}.ctid = given._place and ${table}.ctid = any(array(select _place from given))`;
}
