// The history holds values under the names of their tables and columns, so it must follow a migration that changes those.
import { AUTHOR_SETTING, UNRECORDED } from "./author.ts";
import { type Connection, query } from "./driver.ts";
import { finds, select } from "./select.ts";
import { ISOLATION_POLICY } from "./workspace-table.ts";

/** A table's object id and a column's number stay the same when either is renamed. */
const NAMES = `
  select c.oid::text, c.relname::text, json_object_agg(a.attnum, a.attname)
  from pg_class c
  join pg_policy p on p.polrelid = c.oid and p.polname = '${ISOLATION_POLICY}'
  join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
  where c.relnamespace = 'public'::regnamespace group by 1, 2`;

type Names = [id: string, table: string, columns: Record<string, string>];

const DROP =
  "delete from svc_changes where table_name = any(select jsonb_array_elements_text($1::text::jsonb))";

const renamedValues = (side: string) => `
  ${side} = case when ${side} is not null then (
    select coalesce(jsonb_object_agg(coalesce(columns->>key, key), value), '{}') from jsonb_each(${side})
    where columns->key is distinct from 'null') end`;

// One statement for all tables, since two may have swapped their names.
const RENAME = `
  update svc_changes set table_name = renamed.name, ${renamedValues("before")}, ${renamedValues("after")},
    undone_paths = (
      select array_agg(coalesce(columns->>head, head) || substr(path, length(head) + 1))
      from unnest(undone_paths) path, split_part(path, '.', 1) head)
  from jsonb_to_recordset($1::text::jsonb) as renamed (old_name text, name text, columns jsonb)
  where table_name = renamed.old_name`;

/** Runs `migrate`, whose own changes to rows are not recorded. What it renames is renamed in the history, and what it drops goes. */
export async function keepingHistoryInStep(connection: Connection, migrate: () => Promise<void>) {
  const before = await select<Names>(connection, NAMES);
  await connection.script(`set local ${AUTHOR_SETTING} = '${UNRECORDED}'`);
  await migrate();
  await connection.script(`set local ${AUTHOR_SETTING} = ''`);
  if (!(await finds(connection, "select 1 where to_regclass('svc_changes') is not null"))) return;

  const after = await select<Names>(connection, NAMES);
  const dropped = before.filter(([id]) => !after.some(([other]) => other === id)).map(([, name]) => name);
  const renamed = before.flatMap(([id, old_name, oldColumns]) => {
    const [, name, newColumns] = after.find(([other]) => other === id) ?? [];
    if (!name || !newColumns) return [];
    // A generated column is dropped and added again when its expression changes.
    const madeAnew = Object.entries(newColumns).flatMap(([number, column]) =>
      oldColumns[number] ? [] : column,
    );
    const columns = Object.entries(oldColumns)
      .map(([number, old]) => [old, newColumns[number] ?? (madeAnew.includes(old) ? old : null)])
      .filter(([old, column]) => old !== column);
    return name === old_name && columns.length === 0
      ? []
      : { old_name, name, columns: Object.fromEntries(columns) };
  });
  if (dropped.length > 0) await connection.batch([query(DROP, JSON.stringify(dropped))]);
  if (renamed.length > 0) await connection.batch([query(RENAME, JSON.stringify(renamed))]);
}
