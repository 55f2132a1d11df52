import { and, gt, type SQL, sql } from "drizzle-orm";
import type { RuntimeTransaction } from "../../core/jobs/transaction.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { Values } from "../../storage/drizzle.ts";
import type { Reversal } from "../declare.ts";
import { changes, type Tally } from "../tables.ts";
import type { Tracked } from "../tracked.ts";
import { asFields } from "../values.ts";
import { type Entry, isStanding } from "./due.ts";
import type { ForeignKey } from "./foreign-keys.ts";
import { columnOf, isWritable, overlapping, WHOLE_RECORD } from "./paths.ts";
import { type Comparison, comparing, removing, restoring, selecting, updating } from "./statements.ts";

export const CHANGED_SINCE = "It has been changed since.";
const DELETED_SINCE = "It has been deleted since.";
const REFERRED_TO = "Other records refer to it.";

/** What an attempt at one change works with. */
export interface Workbench {
  transaction: RuntimeTransaction;
  keys: ForeignKey[];
  /** The resources' events that someone listens for. */
  events: Set<string>;
  memberId: string;
  linked: Reversal["linked"];
  memo: Reversal["memo"];
}

export interface Outcome {
  entry: Entry;
  /** Undefined if nothing of the change went back. */
  result?: Exclude<keyof Tally, "conflicts">;
  /** The paths that no longer stand. */
  undone: string[];
  conflict?: { paths: string[]; reason: string };
  /** The record beforehand, if its table has rules. */
  previous?: Values;
}

export const RESULTS = { created: "removed", deleted: "restored", updated: "reverted" } as const;

/** Takes these paths of a change back. `later` are the record's paths that changes which still stand have touched since. */
export async function reverse(
  bench: Workbench,
  entry: Entry,
  paths: string[],
  later: string[],
): Promise<Outcome> {
  const [compared] = (await bench.transaction.session.run(comparing(entry))).rows as Comparison[];
  // Retention or an erasure has deleted the change meanwhile.
  if (!compared) return { entry, result: "unchanged", undone: [] };
  const { tracked, action } = entry;
  const [isThere] = compared;
  // Without a later change that stands, it is an undo that has removed the record.
  if (action === "updated" && !isThere)
    return later.length === 0
      ? { entry, result: "unchanged", undone: paths }
      : { entry, undone: [], conflict: { paths, reason: DELETED_SINCE } };

  const reversal = new RecordReversal(bench, entry, paths, later, compared);
  await (tracked.revert ? tracked.revert(reversal, bench.transaction) : reversal.apply());
  const { kept, isBack } = reversal;
  const isKept = action === "updated" ? kept.length === paths.length : kept.length > 0;
  const undone = isKept ? [] : paths.filter((path) => !kept.includes(path));
  return {
    entry,
    result: isKept ? undefined : isBack ? "unchanged" : RESULTS[action],
    // If someone else has put it back, this change must stand again when theirs is undone.
    undone: isBack && later.length > 0 ? undone.filter((path) => !reversal.isTouched(path)) : undone,
    conflict: kept.length > 0 ? { paths: kept, reason: CHANGED_SINCE } : undefined,
    previous: reversal.current,
  };
}

/** An amount means nothing without its currency, so neither goes back once the other has changed. */
function partnersOf({ definition }: Tracked, column: string): string[] {
  const fields = definition?.fields ?? {};
  return Object.values(fields).flatMap((field) => {
    const currency = fields[field.currency ?? ""]?.column;
    if (currency === undefined) return [];
    return field.column === column ? currency : currency === column ? field.column : [];
  });
}

class RecordReversal implements Reversal {
  readonly id;
  readonly action;
  readonly before;
  readonly after;
  readonly current;
  readonly linked;
  readonly memberId;
  readonly memo;
  /** Whether a later change that stands has touched the path. */
  readonly isTouched: (path: string) => boolean;
  /** The record was as before the change already. */
  isBack: boolean;
  /** The paths in conflict. For a creation, they are those that have been edited since. */
  kept: string[];
  #toWrite: string[];
  readonly #given: Values = {};
  readonly #bench: Workbench;
  readonly #entry: Entry;
  readonly #recordedColumns: string[];
  readonly #isThere: boolean;

  constructor(bench: Workbench, entry: Entry, paths: string[], later: string[], compared: Comparison) {
    const { tracked, action, recordId } = entry;
    const [isThere, unlikeAfter, unlikeBefore, recordedColumns, before, after, current] = compared;
    this.#bench = bench;
    this.#entry = entry;
    this.#recordedColumns = recordedColumns;
    this.#isThere = isThere;
    this.id = recordId;
    this.action = action;
    this.linked = bench.linked;
    this.memberId = bench.memberId;
    this.memo = bench.memo;
    const columns = new Set(paths.map(columnOf));
    const isWanted = ([column]: [string, unknown]) => action !== "updated" || columns.has(column);
    const wanted = (side?: Values | null) =>
      asFields(tracked, Object.fromEntries(Object.entries(side ?? {}).filter(isWanted)));
    this.before = wanted(before);
    this.after = wanted(after);
    this.current = current ? asRecord(tracked, current) : undefined;

    const touched = overlapping(later);
    this.isTouched = (path) => (path === WHOLE_RECORD ? later.length > 0 : touched(path));
    if (action === "updated") {
      const [differs, isUnlikeBefore] = [overlapping(unlikeAfter), overlapping(unlikeBefore)];
      const open = paths.filter(isUnlikeBefore);
      const hasMoved = (path: string) => touched(path) || (differs(path) && isUnlikeBefore(path));
      this.isBack = open.length === 0;
      this.kept = open.filter((path) => [path, ...partnersOf(tracked, path)].some(hasMoved));
      this.#toWrite = open.filter((path) => !this.kept.includes(path));
    } else {
      this.isBack = isThere === (action === "deleted");
      this.kept = this.isBack ? [] : later;
      this.#toWrite = [];
    }
  }

  get conflicts(): string[] {
    return this.#fieldsOf(this.kept);
  }

  set(field: string, value: unknown): void {
    this.skip(field);
    if (this.current && this.current[field] === value) return;
    this.#given[this.#columnOf(field)] = value;
    this.isBack = false;
  }

  skip(field: string): void {
    const isOther = (path: string) => columnOf(path) !== this.#columnOf(field);
    this.kept = this.kept.filter(isOther);
    this.#toWrite = this.#toWrite.filter(isOther);
  }

  pass(): void {
    this.kept = [];
    this.isBack = true;
  }

  isChangedSince(field: string): boolean {
    return this.isTouched(this.#columnOf(field));
  }

  async isFollowedBy(ids: SQL): Promise<boolean> {
    const isLater = and(
      isStanding,
      gt(changes.id, this.#entry.id),
      sql`${changes.call_id} <> ${this.#entry.call}`,
    );
    const where = and(isLater, sql`${changes.record_id} in (${ids})`);
    return (
      (await this.#bench.transaction.db.select({ id: changes.id }).from(changes).where(where).limit(1))
        .length > 0
    );
  }

  async apply(): Promise<void> {
    const { session } = this.#bench.transaction;
    const [entry, given] = [this.#entry, this.#given];
    if (this.action === "updated") {
      if (this.#toWrite.length + Object.keys(given).length === 0) return;
      await session.run(updating(entry, this.#toWrite, given));
      return this.#announce("updated");
    }
    if (this.kept.length > 0 || this.#isThere === (this.action === "deleted")) return;
    if (this.action === "deleted") {
      const columns = [...new Set([...this.#recordedColumns, ...Object.keys(given)])];
      const restored = columns.filter(
        (column) => column !== "updated_at" && isWritable(entry.tracked, column),
      );
      await session.run(restoring(entry, restored, given));
      return this.#announce("created");
    }
    await this.#announce("deleted");
    if ((await session.run(removing(entry, this.#bench.keys))).rows.length === 0)
      throw new ToolError("STATE_CONFLICT", REFERRED_TO);
  }

  async #announce(event: string): Promise<void> {
    const { transaction, events } = this.#bench;
    const name = `${this.#entry.tracked.definition?.noun}.${event}`;
    if (events.has(name)) transaction.emit(name, (await recordNow(transaction, this.#entry)) as Values);
  }

  #fieldsOf(paths: string[]): string[] {
    return [...new Set(paths.map((path) => this.#entry.tracked.columns.get(columnOf(path))?.field ?? path))];
  }

  #columnOf(field: string): string {
    return [...this.#entry.tracked.columns].find(([, column]) => column.field === field)?.[0] ?? field;
  }
}

/** Unlike a change's values, a whole record also has the fields that are not recorded. */
function asRecord(tracked: Tracked, stored: Values): Values {
  const derived = (tracked.derived ?? []).map((field) => [field, stored[field]]);
  return { ...asFields(tracked, stored), ...Object.fromEntries(derived) };
}

export async function recordNow({ session }: RuntimeTransaction, { tracked, recordId }: Entry) {
  const [stored] = ((await session.run(selecting(tracked, recordId))).rows[0] ?? []) as [Values?];
  return stored && asRecord(tracked, stored);
}
