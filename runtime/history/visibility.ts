import { and, eq, getTableName, ne, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { currentWorkspace, type WorkspaceTable } from "../storage/workspace-table.ts";
import type { Viewer } from "./declare.ts";
import { changes } from "./tables.ts";
import { type Tracked, trackedTables } from "./tracked.ts";

/** The tables of whose records the caller may read at least some. */
export function readableTables(ctx: Viewer): Tracked[] {
  return [...trackedTables(ctx.catalog).values()].filter(({ readers }) => readers.some(ctx.mayCall));
}

/** A query for one record's row, as it is or as it was when it was deleted. */
export function lastKnownRow(table: WorkspaceTable, id: SQLWrapper): SQL {
  const stored = sql`select * from ${table} as stored where stored.workspace_id = ${currentWorkspace} and stored.id = ${id}`;
  return sql`(${stored} union all (
    select old.* from svc_changes as deletion,
      svc_as_row(null::${table}, deletion.before || jsonb_build_object('workspace_id', deletion.workspace_id, 'id', deletion.record_id)) as old
    where deletion.workspace_id = ${currentWorkspace} and deletion.record_id = ${id} and deletion.action = 'deleted'
      and deletion.table_name = ${getTableName(table)} and old.id is not null and not exists (${stored})
    order by deletion.id desc limit 1))`;
}

/** Whether the record meets a condition on its table's columns. A deleted record is judged by its last values. */
export function recordMeets(table: WorkspaceTable, id: SQLWrapper, condition: SQL): SQL {
  return sql`exists (select from ${lastKnownRow(table, id)} as ${table} where ${condition})`;
}

/** The one condition on `changes` that decides what a caller sees. It follows who may see each record today. */
export function isChangeVisible(ctx: Viewer, tables = readableTables(ctx)): SQL {
  const conditions = tables.map(({ name, table, columns, visible }) => {
    const narrow = visible?.(ctx);
    const shown = [...columns].filter(([column, { isShown }]) => isShown && column !== "updated_at");
    const showsAField = sql`${changes.after} ?| ${sql.param(shown.map(([column]) => column))}::text[]`;
    return and(
      eq(changes.table_name, name),
      or(ne(changes.action, "updated"), showsAField),
      narrow && recordMeets(table, changes.record_id, narrow),
    );
  });
  return and(eq(changes.workspace_id, currentWorkspace), or(sql`false`, ...conditions)) as SQL;
}
