import { and, gt, not, sql } from "drizzle-orm";
import type { Session } from "../../storage/database.ts";
import { query } from "../../storage/driver.ts";
import { BOUND_WORKSPACE } from "../../storage/workspace-table.ts";
import { groupedBy } from "../../text/grouped-by.ts";
import { changes } from "../tables.ts";
import { type Entry, entriesWhere, isChangeAmong, newestStanding, type Reading } from "./due.ts";
import { isWritable, WHOLE_RECORD } from "./paths.ts";
import type { Outcome } from "./reversal.ts";

const SAVE = `
  update svc_changes set is_undone = mark.is_undone, undone_paths = mark.undone_paths
  from json_to_recordset($1::text::json) as mark (id bigint, is_undone boolean, undone_paths text[])
  where workspace_id = (select ${BOUND_WORKSPACE}) and svc_changes.id = any($2::text::bigint[]) and svc_changes.id = mark.id`;

const keyOf = (table: string, recordId: string) => `${table} ${recordId}`;

/** Which changes to a batch's records still stand. It follows the batch's work in memory, and saves that as marks on the changes. */
export class Marks {
  readonly #entries = new Map<number, Entry>();
  /** By record: the batch's own changes, and the newest other change to each path. */
  #inBatch = new Map<string, Entry[]>();
  #outside = new Map<string, { path: string; id: number }[]>();
  readonly #unsaved = new Set<Entry>();

  /** Call it once the records are locked. */
  static async of(reading: Reading, entries: Entry[]): Promise<Marks> {
    const marks = new Marks();
    const ids = entries.map(({ id }) => id);
    const originals = [...new Set(entries.flatMap(({ undoes }) => undoes ?? []))];
    const loaded =
      originals.length > 0 ? await entriesWhere(reading, isChangeAmong(originals), originals.length) : [];
    for (const entry of [...loaded, ...entries]) marks.#entries.set(entry.id, entry);
    const own = entries.filter(({ undoes }) => undoes === null);
    marks.#inBatch = groupedBy(own, ({ tracked, recordId }) => keyOf(tracked.name, recordId));

    const records = [...new Set(entries.map(({ recordId }) => recordId))];
    const isLater = and(
      sql`${changes.record_id} = any(${sql.param(records)}::uuid[])`,
      gt(changes.id, Math.min(...ids)),
      not(isChangeAmong(ids)),
    );
    type Newest = Record<"table_name" | "record_id" | "path", string> & { id: number };
    const later = await reading.db.execute<Newest>(newestStanding(reading.catalog, isLater));
    marks.#outside = groupedBy(later, (row) => keyOf(row.table_name, row.record_id));
    return marks;
  }

  /** The paths of the record that later changes, outside this unit, have touched and that still stand. */
  laterThan({ id, tracked, recordId }: Entry, unit: ReadonlySet<Entry>): string[] {
    const key = keyOf(tracked.name, recordId);
    const inBatch = (this.#inBatch.get(key) ?? []).filter((other) => other.id > id && !unit.has(other));
    const outside = (this.#outside.get(key) ?? []).filter((other) => other.id > id);
    const paths = [...inBatch.flatMap(({ standing }) => standing), ...outside.map(({ path }) => path)];
    return [...new Set(paths)].filter((path) => isWritable(tracked, path));
  }

  /** Taking back what an undo did makes its original stand again, and taking that back undoes the original once more. */
  note({ entry, undone }: Outcome): void {
    if (undone.length === 0) return;
    // A change that goes back ahead of its turn was read anew, and it is the batch's own copy that `laterThan` asks.
    this.#mark(this.#entries.get(entry.id) ?? entry, undone, false);
    const original = this.#entries.get(entry.undoes ?? 0);
    if (original?.recordId === entry.recordId && original.tracked === entry.tracked)
      this.#mark(original, [...undone, WHOLE_RECORD], !entry.isRedo);
  }

  #mark(entry: Entry, paths: string[], stands: boolean): void {
    const [marked, standing] = [new Set(paths), new Set(entry.standing)];
    entry.standing = entry.paths.filter((path) => (marked.has(path) ? stands : standing.has(path)));
    this.#unsaved.add(entry);
  }

  async save(session: Session): Promise<void> {
    const marks = [...this.#unsaved].map(({ id, paths, standing }) => {
      const stands = new Set(standing);
      const undone = paths.filter((path) => !stands.has(path));
      return {
        id,
        is_undone: stands.size === 0,
        undone_paths: stands.size > 0 && undone.length > 0 ? undone : null,
      };
    });
    this.#unsaved.clear();
    if (marks.length > 0)
      await session.run(query(SAVE, JSON.stringify(marks), `{${marks.map(({ id }) => id)}}`));
  }
}
