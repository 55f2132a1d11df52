import { eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { currentWorkspace, isUuid } from "svc/internal";
import type { Batch } from "./batch.ts";

export type Importable = PgTable & Record<"workspace_id" | "id" | "updated_at" | "_source_id", AnyPgColumn>;
export type Stored<Table extends Importable> = Table["$inferSelect"] & {
  id: string;
  _source_id: string | null;
};

/** As a resource's `_name_key` is computed. It is stored, since row-level security keeps a query from using an index on a function. */
const naturalKeyOf = (text: SQL) => sql`md5(svc_unique_key(${text}))::uuid`;

/** The rows in which `column` has one of the values. With `isLocked`, they cannot change until the batch ends. */
export async function rowsWith<Table extends Importable>(
  batch: Batch,
  table: Table,
  column: AnyPgColumn,
  values: string[],
  { where = sql`true`, isLocked = false }: { where?: SQL; isLocked?: boolean } = {},
): Promise<Stored<Table>[]> {
  if (values.length === 0) return [];
  const given = sql`given.value`;
  const key =
    column.name === "name_key" ? naturalKeyOf(given) : sql`${given}::${sql.raw(column.getSQLType())}`;
  const names = Object.entries(getTableColumns(table as PgTable)).map(
    ([name, each]) => sql`${each} as ${sql.identifier(name)}`,
  );
  // One probe of the index for each value. Mid-import the planner's figures are stale, and it would scan the table.
  const found = await batch.db.execute(sql`
    select found.* from (
      select distinct ${key} as key from jsonb_array_elements_text(${JSON.stringify(values)}::jsonb) as given (value)
    ) as wanted cross join lateral (
      select ${sql.join(names, sql`, `)} from ${table}
      where ${eq(table.workspace_id, currentWorkspace)} and ${column} = wanted.key and ${where}
      offset 0 ${sql.raw(isLocked && batch.writer ? "for no key update" : "")}
    ) as found order by found.id`);
  return found as Stored<Table>[];
}

/** By source id. An export gives a row that has none its own id instead, so those are found too. */
export async function rowsBySource<Table extends Importable>(
  batch: Batch,
  table: Table,
  ids: string[],
  options?: Parameters<typeof rowsWith>[4],
): Promise<Map<string, Stored<Table>>> {
  const own = await rowsWith(batch, table, table.id, ids.filter(isUuid), options);
  const sourced = await rowsWith(batch, table, table._source_id, ids, options);
  return new Map([
    ...own.map((row) => [row.id, row] as const),
    ...sourced.map((row) => [row._source_id as string, row] as const),
  ]);
}

/** What an export has as a row's `source_id`. */
export const exportedSourceId = (table: Importable) =>
  sql<string>`coalesce(${table._source_id}, ${table.id}::text)`;
