import { type BuildColumns, type BuildExtraConfigColumns, getTableName, type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  foreignKey,
  type PgColumnBuilderBase,
  type PgTable,
  type PgTableExtraConfigValue,
  type PgTableWithColumns,
  pgPolicy,
  pgTable,
  primaryKey,
  uuid,
} from "drizzle-orm/pg-core";
import { instant } from "./columns.ts";

export const WORKSPACE_COLUMN = "workspace_id";
export const ISOLATION_POLICY = "own_workspace";
/** It hides rows only from the function that reads a search index. */
export const SEARCH_POLICY = "svc_search";
export const WORKSPACE_ROLE = "svc_workspace";
export const WORKSPACE_SETTING = "svc.workspace_id";
export const ALL_WORKSPACES_SETTING = "svc.all_workspaces";

// A setting that an earlier transaction made reads as '' afterwards, not as null.
export const BOUND_WORKSPACE = `nullif(current_setting('${WORKSPACE_SETTING}', true), '')::uuid`;

/** The workspace that the session is bound to. The subquery has it worked out once, not for each row. */
export const currentWorkspace: SQL = sql.raw(`(select ${BOUND_WORKSPACE})`);

export const workspaceColumn = () => uuid().notNull().default(sql.raw(BOUND_WORKSPACE));

/** Ids rise with time, so id order is roughly the order of creation. */
const idColumn = () => uuid().notNull().default(sql`svc_new_id()`);

export const createdColumn = () => instant().notNull().default(sql`now()`);

const ownRows = (column: string) => `${column} = (select ${BOUND_WORKSPACE})`;

export const isolationPolicy = () =>
  pgPolicy(ISOLATION_POLICY, { using: sql.raw(ownRows(WORKSPACE_COLUMN)) });

const IS_RUNTIME = `(select current_setting('${ALL_WORKSPACES_SETTING}', true) = 'on')`;

/** For the runtime's tables, which it also reads and writes before it knows the workspace, or for many at once. */
export function runtimePolicy(column = WORKSPACE_COLUMN) {
  return pgPolicy(ISOLATION_POLICY, { using: sql.raw(`${IS_RUNTIME} or ${ownRows(column)}`) });
}

/** For tables about people rather than workspaces. A session that is bound to a workspace sees none of their rows. */
export function runtimeOnlyPolicy() {
  return pgPolicy(ISOLATION_POLICY, { using: sql.raw(IS_RUNTIME) });
}

export const standardColumns = () => ({
  workspace_id: workspaceColumn(),
  id: idColumn(),
  created_at: createdColumn(),
  updated_at: createdColumn(),
});
type StandardColumns = ReturnType<typeof standardColumns>;

export type WorkspaceTable = PgTable & Record<keyof StandardColumns, AnyPgColumn>;

/** Spelled out, because the declaration that `tsc` infers for the package leaks Drizzle's type parameters. */
export type TableWith<
  Name extends string,
  Columns extends Record<string, PgColumnBuilderBase>,
> = PgTableWithColumns<{
  name: Name;
  schema: undefined;
  columns: BuildColumns<Name, StandardColumns & Columns, "pg">;
  dialect: "pg";
}>;

/**
 * A table whose rows each belong to one workspace. It adds `workspace_id`, `id`, `created_at` and `updated_at`,
 * and a policy under which a query sees and writes its own workspace's rows only.
 */
export function workspaceTable<Name extends string, Columns extends Record<string, PgColumnBuilderBase>>(
  name: Name,
  columns: Columns,
  constraints?: (
    table: BuildExtraConfigColumns<Name, StandardColumns & Columns, "pg">,
  ) => PgTableExtraConfigValue[],
): TableWith<Name, Columns> {
  const { workspace_id, id, ...times } = standardColumns();
  const all = { workspace_id, id, ...columns, ...times } as StandardColumns & Columns;
  return pgTable(name, all, (table) => [
    primaryKey({ name: `${name}_pk`, columns: [table.workspace_id, table.id] }),
    isolationPolicy(),
    ...(constraints?.(table) ?? []),
  ]);
}

type Keyed = Record<"workspace_id" | "id", AnyPgColumn>;

/** A foreign key that includes the workspace, so a row cannot point into another one. */
export function references(column: AnyPgColumn, target: Keyed) {
  const table = column.table as WorkspaceTable;
  return foreignKey({
    name: `${getTableName(table)}_${column.name}_fk`,
    columns: [table.workspace_id, column],
    foreignColumns: [target.workspace_id, target.id],
  });
}
