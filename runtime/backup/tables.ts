import { type Connection, namedRow, query, type Result } from "../storage/driver.ts";
import { select } from "../storage/select.ts";
import { ALL_WORKSPACES_SETTING, ISOLATION_POLICY, SEARCH_POLICY } from "../storage/workspace-table.ts";

export interface Table {
  schema: string;
  name: string;
  /** Quoted for SQL, as is a column's. */
  sql: string;
  /** Those that can be written, so no generated one. */
  columns: { name: string; sql: string; type: string }[];
  /** What row-level security lets this login read at once. */
  visible: "all" | "one workspace" | "unknown";
}

/** Values then have one text form on every Postgres, and no time limit of the login's ends a long job. */
export const LOCAL_SETTINGS = `
  set local timezone = 'UTC'; set local datestyle = 'ISO, YMD'; set local intervalstyle = 'postgres';
  set local extra_float_digits = 3; set local bytea_output = 'hex'; set local jit = off;
  set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0;
  set local ${ALL_WORKSPACES_SETTING} = 'on'`;

/** For a relation `c` in the schema `n`. A host's or an extension's own are left out, and jobs are copied apart. */
export const IS_OURS = `
  n.nspname !~ '^(pg_.*|information_schema|svc_jobs)$'
  and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
  and (c.relowner = (select relowner from pg_class where oid = to_regclass('svc_migrations'))
    or n.nspname = 'public' and pg_has_role(c.relowner, 'usage'))`;

const TABLES = query(`
  select n.nspname::text as schema, c.relname::text as name, format('%I.%I', n.nspname, c.relname) as sql,
    (select coalesce(json_agg(json_build_object('name', attname, 'sql', quote_ident(attname),
        'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
    case when not row_security_active(c.oid) then 'all' else (
      select case when array_agg(polname::text) is distinct from '{${ISOLATION_POLICY}}' then 'unknown'
        when bool_or(strpos(pg_get_expr(polqual, polrelid), '${ALL_WORKSPACES_SETTING}') > 0) then 'all'
        else 'one workspace' end
      from pg_policy where polrelid = c.oid and polname <> '${SEARCH_POLICY}') end as visible
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind = 'r' and c.relname <> 'svc_migrations' and ${IS_OURS} order by 1, 2`);

/** From Postgres's own catalog, so every project's tables are found, and those of hand-written migrations. */
export async function tablesOf(connection: Connection): Promise<Table[]> {
  const [result] = (await connection.batch([TABLES])) as [Result];
  return Array.from(result.rows, (row) => namedRow(row, result) as unknown as Table);
}

export async function workspaceIds(connection: Connection): Promise<string[]> {
  return (await select(connection, "select id from svc_workspaces order by id")).flat();
}
