import type { Session } from "../../storage/database.ts";
import { namedRow, query } from "../../storage/driver.ts";
import { WORKSPACE_COLUMN } from "../../storage/workspace-table.ts";

export interface ForeignKey {
  name: string;
  table: string;
  target: string;
  /** The column that holds the target's id. It is null if the key is of other columns. */
  column: string | null;
  /** A condition in which `referrer` is a row of `table`, and `record` is the row that it refers to. */
  condition: string;
}

// Postgres's own catalog also knows the hand-written tables.
const FOREIGN_KEYS = query(`
  select k.conname::text as name, own.relname::text as table, other.relname::text as target,
    min(a.attname::text) filter (where b.attname = 'id' and a.attname <> '${WORKSPACE_COLUMN}') as column,
    string_agg(format('referrer.%I = record.%I', a.attname, b.attname), ' and ') as condition
  from pg_constraint k
  join pg_class own on own.oid = k.conrelid
  join pg_class other on other.oid = k.confrelid
  cross join unnest(k.conkey, k.confkey) as pair (own_number, other_number)
  join pg_attribute a on a.attrelid = own.oid and a.attnum = own_number
  join pg_attribute b on b.attrelid = other.oid and b.attnum = other_number
  where k.contype = 'f' and k.connamespace = 'public'::regnamespace
  group by 1, 2, 3 order by 1, 2`);

export async function foreignKeysOf(session: Session): Promise<ForeignKey[]> {
  const result = await session.run(FOREIGN_KEYS);
  return Array.from(result.rows, (row) => namedRow(row, result) as unknown as ForeignKey);
}
