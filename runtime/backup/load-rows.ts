import { type Connection, query } from "../storage/driver.ts";
import { select } from "../storage/select.ts";
import type { SequenceEntry, TableEntry } from "./entries.ts";
import { IS_OURS, type Table } from "./tables.ts";

const NEWLINE = 0x0a;

/** Each statement that switches off a foreign key, a trigger or a check that old rows may fail, with the one that puts it back. */
const CHECKS = `
  select format('alter table %s drop constraint %I', c.oid::regclass, conname),
    format('alter table %s add constraint %I %s', c.oid::regclass, conname, pg_get_constraintdef(k.oid))
  from pg_constraint k join pg_class c on c.oid = conrelid join pg_namespace n on n.oid = c.relnamespace
  where (contype = 'f' and conparentid = 0 or contype = 'c' and not convalidated and coninhcount = 0) and ${IS_OURS}
  union all
  select format('alter table %s disable trigger %I', c.oid::regclass, tgname),
    format('alter table %s enable %s trigger %I', c.oid::regclass, case tgenabled when 'A' then 'always' end, tgname)
  from pg_trigger join pg_class c on c.oid = tgrelid join pg_namespace n on n.oid = c.relnamespace
  where not tgisinternal and tgenabled in ('O', 'A') and c.relkind = 'r' and ${IS_OURS}`;

/** Lets rows go in as they were, in any order. The function that it gives checks every foreign key. */
export async function suspendChecks(connection: Connection): Promise<() => Promise<void>> {
  const checks = await select<[string, string]>(connection, CHECKS);
  for (const [off] of checks) await connection.script(off);
  return async () => {
    for (const [, on] of checks) await connection.script(on);
  };
}

/** Regroups the content into batches of whole lines. */
export async function* linesOf(content: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let held: Buffer[] = [];
  for await (const piece of content) {
    const end = piece.lastIndexOf(NEWLINE);
    if (end >= 0) {
      yield Buffer.concat([...held, piece.subarray(0, end)])
        .toString()
        .split("\n");
      held = [];
    }
    held.push(piece.subarray(end + 1));
  }
}

/** Names and types come from the database, so nothing in the file is run as SQL. It gives the number of rows. */
export async function loadRows(
  connection: Connection,
  table: Table,
  entry: TableEntry,
  content: AsyncIterable<Buffer>,
): Promise<number> {
  const columns = table.columns.filter(({ name }) => entry.columns.includes(name));
  const values = columns.map(({ name, type }) => `(line->>${entry.columns.indexOf(name)})::${type}`);
  const insert = `insert into ${table.sql} (${columns.map(({ sql }) => sql)}) overriding system value
    select ${values} from jsonb_array_elements($1::text::jsonb) line`;
  // What a migration put there is in the backup too, unless it was deleted since.
  await connection.script(`truncate only ${table.sql}`);
  let rows = 0;
  for await (const lines of linesOf(content)) {
    await connection.batch([query(insert, `[${lines}]`)]);
    rows += lines.length;
  }
  return rows;
}

export async function loadSequence(
  connection: Connection,
  { schema, name, last_value }: SequenceEntry,
): Promise<void> {
  const text = "select setval(to_regclass(format('%I.%I', $1::text, $2::text)), $3::text::bigint)";
  await select(connection, text, schema, name, last_value);
}
