import { getTableColumns, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { currentWorkspace } from "svc/internal";
import type { Batch } from "./batch.ts";
import type { Values } from "./kinds/shape.ts";
import type { Importable } from "./matching.ts";
import type { RowProblem } from "./tally.ts";

/** A record that a batch creates or changes. */
export interface Pending {
  row: Values & { id: string };
  /** As it is stored. Undefined for a new record. */
  before: Values | undefined;
}

/** Writes these columns of each record, unless the batch is only being checked. It gives the records that were refused. */
export async function writeRows(
  batch: Batch,
  table: Importable,
  columns: string[],
  pending: Pending[],
): Promise<Map<Pending, RowProblem>> {
  const rowsOf = (isNew: boolean) => pending.filter(({ before }) => !before === isNew).map(({ row }) => row);
  await updateRows(batch, table, columns, rowsOf(false));
  await insertRows(batch, table, [...columns, "id"], rowsOf(true));
  return new Map();
}

/** The rows travel as one value, so the statement is the same whatever their number. */
function recordset(table: PgTable, keys: string[], rows: object[]) {
  const all = getTableColumns(table);
  const columns = keys.map((key) => ({ key: sql.identifier(key), column: all[key] as AnyPgColumn }));
  const types = columns.map(({ key, column }) => sql`${key} ${sql.raw(column.getSQLType())}`);
  return {
    names: sql.join(
      columns.map(({ column }) => sql.identifier(column.name)),
      sql`, `,
    ),
    values: sql.join(
      columns.map(({ key }) => sql`given.${key}`),
      sql`, `,
    ),
    source: sql`jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) as given (${sql.join(types, sql`, `)})`,
  };
}

export async function insertRows(
  { writer }: Batch,
  table: PgTable,
  keys: string[],
  rows: object[],
): Promise<void> {
  if (!writer || rows.length === 0) return;
  const { names, values, source } = recordset(table, keys, rows);
  await writer.db.execute(sql`insert into ${table} (${names}) select ${values} from ${source}`);
}

async function updateRows(
  { writer }: Batch,
  table: Importable,
  keys: string[],
  rows: object[],
): Promise<void> {
  if (!writer || rows.length === 0) return;
  const { names, values } = recordset(table, keys, []);
  const { source } = recordset(table, [...keys, "id"], rows);
  // By each row's place, which its lock holds still, since a join on `id` may be planned as a scan of the table.
  await writer.db.execute(sql`
    with given as materialized (
      select given.*, (
        select ctid from ${table} where workspace_id = ${currentWorkspace} and id = given.id
      ) as place from ${source}
    )
    update ${table} set (${names}, updated_at) = (${values}, greatest(now(), updated_at + interval '1 millisecond'))
    from given where ${table}.ctid = given.place and ${table}.ctid = any(array(select place from given))`);
}
