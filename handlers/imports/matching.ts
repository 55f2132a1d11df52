// Look-ups of many values at once, for the records that a batch's rows may be or may refer to.

import { eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { currentWorkspace, isUuid } from "svc/internal";
import type { Batch } from "./batch.ts";
import { FINGERPRINT } from "./match/ids.ts";

export type Importable = PgTable & Record<"workspace_id" | "id" | "updated_at" | "_source_id", AnyPgColumn>;
export type Stored<Table extends Importable> = Table["$inferSelect"] & {
  id: string;
  _source_id: string | null;
};

export interface Narrowing {
  where?: SQL;
  /** The rows cannot change until the batch ends. */
  isLocked?: boolean;
  /** For each value. */
  limit?: number;
}

/** A generated key holds its text folded, since row-level security keeps a query from using an index on a function. */
const asStored = (column: AnyPgColumn, text: SQL) =>
  column.generated && column.name.endsWith("_key")
    ? sql`md5(svc_unique_key(${text}))::uuid`
    : sql`(${text})::${sql.raw(column.getSQLType())}`;

/** The rows in which the columns have one of these sets of values, oldest first. */
export async function rowsWithAll<Table extends Importable>(
  batch: Batch,
  table: Table,
  columns: AnyPgColumn[],
  tuples: unknown[][],
  { where = sql`true`, isLocked = false, limit }: Narrowing = {},
): Promise<Stored<Table>[]> {
  if (tuples.length === 0) return [];
  const list = (parts: SQL[], separator = ", ") => sql.join(parts, sql.raw(separator));
  const keys = columns.map(
    (column, at) => sql`${asStored(column, sql.raw(`given.value ->> ${at}`))} as ${sql.raw(`key${at}`)}`,
  );
  const conditions = columns.map((column, at) => sql`${column} = ${sql.raw(`wanted.key${at}`)}`);
  const names = Object.entries(getTableColumns(table as PgTable))
    .filter(([name, { generated }]) => !generated || !name.startsWith("_"))
    .map(([name, each]) => sql`${each} as ${sql.identifier(name)}`);
  // One probe of the index for each value. Mid-import the planner's figures are stale, and it would scan the table.
  const found = await batch.db.execute(sql`
    select found.* from (
      select distinct ${list(keys)} from jsonb_array_elements(${JSON.stringify(tuples)}::jsonb) as given (value)
    ) as wanted cross join lateral (
      select ${list(names)} from ${table}
      where ${eq(table.workspace_id, currentWorkspace)} and ${list(conditions, " and ")} and ${where}
      ${sql.raw(limit === undefined ? "" : `limit ${limit}`)}
      offset 0 ${sql.raw(isLocked && batch.writer ? "for no key update" : "")}
    ) as found order by found.id`);
  return found as Stored<Table>[];
}

export function rowsWith<Table extends Importable>(
  batch: Batch,
  table: Table,
  column: AnyPgColumn,
  values: string[],
  narrowing?: Narrowing,
): Promise<Stored<Table>[]> {
  const tuples = values.map((value) => [value]);
  return rowsWithAll(batch, table, [column], tuples, narrowing);
}

/** By source id. An export gives a row that has none its own id instead, so those are found too. */
export async function rowsBySource<Table extends Importable>(
  batch: Batch,
  table: Table,
  ids: string[],
): Promise<Map<string, Stored<Table>>> {
  const own = await rowsWith(batch, table, table.id, ids.filter(isUuid));
  const sourced = await rowsWith(batch, table, table._source_id, ids);
  return new Map([
    ...own.map((row) => [row.id, row] as const),
    ...sourced.map((row) => [row._source_id as string, row] as const),
  ]);
}

/** What an export has as a row's `source_id`. */
export const exportedSourceId = ({ _source_id, id }: Importable) =>
  sql<string>`case when not starts_with(${_source_id}, ${FINGERPRINT}) then ${_source_id} else ${id}::text end`;
