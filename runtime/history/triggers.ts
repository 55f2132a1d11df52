import { getTableColumns } from "drizzle-orm";
import type { Catalog } from "../contract/catalog.ts";
import type { Connection } from "../storage/driver.ts";
import { LOCK_TABLES } from "../storage/lock-tables.ts";
import { literal, quotedName } from "../storage/quote.ts";
import { select } from "../storage/select.ts";
import { type Tracked, trackedTables } from "./tracked.ts";

const ROW_TRIGGER = "svc_history";
const INSERT_TRIGGER = "svc_history_insert";

const INSTALLED = `
  select c.relname::text, string_to_array(encode(t.tgargs, 'escape'), '\\000')
  from pg_class c left join pg_trigger t on t.tgrelid = c.oid and t.tgname = '${ROW_TRIGGER}'
  where c.relkind = 'r' and c.relnamespace = 'public'::regnamespace`;

/** The triggers' arguments: the columns that a change leaves out. */
function unrecordedColumns({ table, columns }: Tracked): string[] {
  const all = Object.values(getTableColumns(table)).map(({ name }) => name);
  return all.filter((name) => name === "id" || !columns.has(name));
}

/** The statements that give each table the triggers that it lacks, and take them from a table that has opted out. */
export async function dueHistoryTriggers(connection: Connection, catalog: Catalog): Promise<string[]> {
  const tracked = trackedTables(catalog);
  const isOff = (name: string) => Object.keys(catalog.off.modules).some((off) => name.startsWith(`${off}_`));
  return (await select<[string, string[] | null]>(connection, INSTALLED)).flatMap(([name, installed]) => {
    const [wanted, table] = [tracked.get(name), quotedName(name)];
    if (!wanted) {
      const drops = [ROW_TRIGGER, INSERT_TRIGGER].map((trigger) => `drop trigger ${trigger} on ${table}`);
      return installed && !isOff(name) ? drops : [];
    }
    const leftOut = unrecordedColumns(wanted);
    if (installed?.slice(0, -1).join() === leftOut.join()) return [];
    const record = `execute function svc_record_change(${leftOut.map(literal).join(", ")})`;
    // A trigger for each statement would join old and new rows by a plan that it made for its first, often small, update.
    return [
      `create or replace trigger ${ROW_TRIGGER} after update or delete on ${table} for each row ${record}`,
      `create or replace trigger ${INSERT_TRIGGER} after insert on ${table}
        referencing new table as inserted for each statement ${record}`,
    ];
  });
}

/** Call it after the migrations, in their transaction. */
export async function installHistoryTriggers(connection: Connection, catalog: Catalog): Promise<void> {
  const due = await dueHistoryTriggers(connection, catalog);
  if (due.length > 0) await connection.script(`${LOCK_TABLES}; ${due.join("; ")}`);
}
