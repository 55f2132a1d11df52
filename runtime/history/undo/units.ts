import { and, eq, sql } from "drizzle-orm";
import type { ReadDb } from "../../storage/drizzle.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import { groupedBy } from "../../text/grouped-by.ts";
import { changes } from "../tables.ts";
import { type Entry, isChangeAmong } from "./due.ts";
import type { ForeignKey } from "./foreign-keys.ts";

/**
 * Splits changes into units, each of which goes back whole or not at all. A call's changes to the tables of one group are
 * a unit. Outside groups, so are its change to a record and its update of the record which that refers to, such as a
 * payment and its invoice. Any other change is a unit by itself. `entries` are newest first, and so are those of a unit.
 */
export async function unitsOf(db: ReadDb, entries: Entry[], keys: ForeignKey[]): Promise<Entry[][]> {
  const leaders = new Map<Entry, Entry>();
  function leaderOf(member: Entry): Entry {
    let leader = member;
    for (let next = leaders.get(leader); next && next !== leader; next = leaders.get(leader)) leader = next;
    leaders.set(member, leader);
    return leader;
  }
  function join([first, ...others]: Entry[]): void {
    for (const other of others) leaders.set(leaderOf(other), leaderOf(first as Entry));
  }

  const grouped = entries.filter(({ tracked }) => tracked.group !== undefined);
  for (const group of groupedBy(grouped, ({ call, tracked }) => `${call} ${tracked.group}`).values())
    join(group);

  const byRecord = groupedBy(entries, ({ call, tracked, recordId }) => `${call} ${tracked.name} ${recordId}`);
  const updates = entries.filter(
    ({ action, tracked }) => action === "updated" && tracked.group === undefined,
  );
  const updatedTables = new Set(updates.map(({ call, tracked }) => `${call} ${tracked.name}`));
  for (const { table, column, target } of keys) {
    // The rows of one table that refer to each other, such as those of an upsert, are still separate records.
    if (column === null || table === target) continue;
    const referrers = entries.filter(
      ({ call, tracked }) => tracked.name === table && updatedTables.has(`${call} ${target}`),
    );
    const links = (await referencesOf(db, referrers, column)).flatMap(([entry, ids]) =>
      [...new Set(ids)].map((id) => ({ entry, parent: `${entry.call} ${target} ${id}` })),
    );
    for (const [parent, found] of groupedBy(links, (link) => link.parent)) {
      const ofParent = byRecord.get(parent) ?? [];
      if (!ofParent.some(({ action }) => action === "updated")) continue;
      const ofChildren = found.flatMap(
        ({ entry }) => byRecord.get(`${entry.call} ${table} ${entry.recordId}`) ?? [],
      );
      for (const unit of inPairsOrWhole([...new Set([...ofParent, ...ofChildren])])) join(unit);
    }
  }

  // A unit waits for the changes that its call made between the unit's own, since those may refer to what it created.
  const newestOfCall = new Map(entries.toReversed().map(({ call, id }) => [call, id]));
  const ranked = [...groupedBy(entries, leaderOf).values()].map((unit) => {
    const { call, id: oldest } = unit.at(-1) as Entry;
    return { unit, call: newestOfCall.get(call) as number, oldest };
  });
  return ranked.sort((a, b) => b.call - a.call || b.oldest - a.oldest).map(({ unit }) => unit);
}

/** A call that updates an invoice once for each of its payments, in turn, is as good as one call for each. */
function inPairsOrWhole(linked: Entry[]): Entry[][] {
  const ordered = linked.toSorted((a, b) => b.id - a.id);
  const tableAt = (index: number) => ordered[index]?.tracked;
  const takeTurns =
    tableAt(0) !== tableAt(1) && ordered.every((_, index) => tableAt(index) === tableAt(index % 2));
  if (!takeTurns || ordered.length % 2 > 0) return [ordered];
  return [...groupedBy(ordered, (_, index) => Math.floor(index / 2)).values()];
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
