import { and, eq, sql } from "drizzle-orm";
import type { ReadDb } from "../../storage/drizzle.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import { changes } from "../tables.ts";
import { type Entry, isChangeAmong } from "./due.ts";
import type { ForeignKey } from "./foreign-keys.ts";

/**
 * Splits changes into units, each of which goes back whole or not at all. Where one call changed a record and also updated
 * the record that it refers to, such as a payment and its invoice, those are one unit. So are a call's changes to the
 * tables of one group. Any other change is a unit by itself. Units, and the changes in each, are newest first.
 */
export async function unitsOf(db: ReadDb, entries: Entry[], keys: ForeignKey[]): Promise<Entry[][]> {
  const leaders = new Map<string, string>();
  function leaderOf(member: string): string {
    let leader = member;
    for (let next = leaders.get(leader); next && next !== leader; next = leaders.get(leader)) leader = next;
    leaders.set(member, leader);
    return leader;
  }
  const join = (one: string, other: string) => leaders.set(leaderOf(one), leaderOf(other));
  const nameOf = ({ call, tracked, recordId }: Entry) => `${call} ${tracked.name} ${recordId}`;

  for (const entry of entries)
    if (entry.tracked.group !== undefined) join(nameOf(entry), `${entry.call} ${entry.tracked.group}`);

  const updates = entries.filter(({ action }) => action === "updated");
  const updated = new Set(updates.map(nameOf));
  const updatedTables = new Set(updates.map(({ call, tracked }) => `${call} ${tracked.name}`));
  for (const { table, column, target } of keys) {
    // The rows of one table that refer to each other, such as those of an upsert, are still separate records.
    if (column === null || table === target) continue;
    const referrers = entries.filter(
      ({ call, tracked }) => tracked.name === table && updatedTables.has(`${call} ${target}`),
    );
    for (const [entry, ids] of await referencesOf(db, referrers, column))
      for (const parent of ids.map((id) => `${entry.call} ${target} ${id}`))
        if (updated.has(parent)) join(nameOf(entry), parent);
  }

  const units = new Map<string | number, Entry[]>();
  for (const entry of entries) {
    const key = leaders.has(nameOf(entry)) ? leaderOf(nameOf(entry)) : entry.id;
    const unit = units.get(key) ?? [];
    unit.push(entry);
    units.set(key, unit);
  }
  return [...units.values()];
}

/** For changes of one table, the ids that the column had before and after each, and that it has now or had when its record was deleted. */
export async function referencesOf(db: ReadDb, entries: Entry[], column: string) {
  const table = entries[0]?.tracked.table;
  if (!table) return [];
  const rows = await db.execute<{ id: number; ids: string[] }>(sql`
    select id, array_remove(array[before->>${column}::text, after->>${column}::text, coalesce((
      select ${sql.identifier(column)}::text from ${table} as stored
      where stored.workspace_id = ${currentWorkspace} and stored.id = ${changes.record_id}
    ), (
      select deletion.before->>${column}::text from ${changes} as deletion
      where deletion.workspace_id = ${currentWorkspace} and deletion.record_id = ${changes.record_id}
        and deletion.id > ${changes.id} and deletion.table_name = ${changes.table_name} and deletion.action = 'deleted'
      order by deletion.id limit 1))], null) as ids
    from ${changes} where ${and(eq(changes.workspace_id, currentWorkspace), isChangeAmong(entries.map(({ id }) => id)))}`);
  const found = new Map(rows.map(({ id, ids }) => [id, ids]));
  return entries.map((entry) => [entry, found.get(entry.id) ?? []] as const);
}
