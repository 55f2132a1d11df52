import { getTableColumns } from "drizzle-orm";
import type { Catalog } from "../contract/catalog.ts";
import type { Connection } from "../storage/driver.ts";
import { LOCK_TABLES } from "../storage/lock-tables.ts";
import { literal, quotedName } from "../storage/quote.ts";
import { select } from "../storage/select.ts";
import { type Tracked, trackedTables } from "./tracked.ts";
import { type StoredColumn, UPDATE_FUNCTION_PREFIX, updateFunction } from "./update-function.ts";

const TRIGGERS = { insert: "svc_history_insert", update: "svc_history_update", delete: "svc_history" };

/** A table's name and columns, the columns that its triggers leave out, and the function that its updates call. */
type Installed = [string, StoredColumn[], string[] | null, string | null];

const INSTALLED = `
  select c.relname::text,
    (select json_agg(json_build_object('name', attname, 'type', typname, 'isDeterministic', collisdeterministic is not false)
        order by attname)
      from pg_attribute join pg_type on pg_type.oid = atttypid left join pg_collation on pg_collation.oid = attcollation
      where attrelid = c.oid and attnum > 0 and not attisdropped),
    (select trim_array(string_to_array(encode(tgargs, 'escape'), '\\000'), 1) from pg_trigger
      where tgrelid = c.oid and tgname = '${TRIGGERS.delete}'),
    (select proname::text from pg_trigger join pg_proc on pg_proc.oid = tgfoid
      where tgrelid = c.oid and tgname = '${TRIGGERS.update}')
  from pg_class c where c.relkind = 'r' and c.relnamespace = 'public'::regnamespace`;

const DROP_UNUSED_FUNCTIONS = `do $$ declare unused regprocedure; begin
  for unused in select oid from pg_proc p where starts_with(proname, '${UPDATE_FUNCTION_PREFIX}')
    and pronamespace = 'public'::regnamespace and not exists (select from pg_trigger where tgfoid = p.oid)
  loop execute format('drop function %s', unused); end loop;
end $$`;

function unrecordedColumns({ table, columns }: Tracked): string[] {
  const all = Object.values(getTableColumns(table)).map(({ name }) => name);
  return all.filter((name) => name === "id" || !columns.has(name));
}

/** The statements that bring each table's triggers up to date, and take them from a table that has opted out. */
export async function dueHistoryTriggers(connection: Connection, catalog: Catalog): Promise<string[]> {
  const tracked = trackedTables(catalog);
  const isOff = (name: string) => Object.keys(catalog.off.modules).some((off) => name.startsWith(`${off}_`));
  return (await select<Installed>(connection, INSTALLED)).flatMap(([name, columns, wereLeftOut, called]) => {
    const [wanted, table] = [tracked.get(name), quotedName(name)];
    // A cascade can still reach the table of a module that is off, so its triggers stay, and follow its columns.
    const leftOut = wanted ? unrecordedColumns(wanted) : isOff(name) && wereLeftOut;
    if (!leftOut)
      return wereLeftOut
        ? Object.values(TRIGGERS).map((one) => `drop trigger if exists ${one} on ${table}`)
        : [];

    const onUpdate = updateFunction(columns.filter((column) => !leftOut.includes(column.name)));
    if (wereLeftOut?.join() === leftOut.join() && called === onUpdate.name) return [];
    const record = `execute function svc_record_change(${leftOut.map(literal).join(", ")})`;
    // A trigger for each statement would join old and new rows by a plan that it made for its first, often small, update.
    return [
      onUpdate.definition,
      `create or replace trigger ${TRIGGERS.update} after update on ${table} for each row execute function ${onUpdate.name}()`,
      `create or replace trigger ${TRIGGERS.delete} after delete on ${table} for each row ${record}`,
      `create or replace trigger ${TRIGGERS.insert} after insert on ${table}
        referencing new table as inserted for each statement ${record}`,
    ];
  });
}

/** Call it after the migrations, in their transaction. */
export async function installHistoryTriggers(connection: Connection, catalog: Catalog): Promise<void> {
  const due = await dueHistoryTriggers(connection, catalog);
  if (due.length > 0) await connection.script([LOCK_TABLES, ...due, DROP_UNUSED_FUNCTIONS].join("; "));
}
