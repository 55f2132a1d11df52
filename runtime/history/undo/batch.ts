import { and, eq } from "drizzle-orm";
import type { Catalog } from "../../contract/catalog.ts";
import { neededEvents } from "../../core/events.ts";
import type { RuntimeTransaction } from "../../core/jobs/transaction.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { lockBulkWrites } from "../../resources/bulk-lock.ts";
import { type Author, CALL_SETTING } from "../../storage/author.ts";
import { DatabaseError, query } from "../../storage/driver.ts";
import { BOUND_WORKSPACE } from "../../storage/workspace-table.ts";
import { isAmong } from "../authors.ts";
import { changes, type Position, type Selection } from "../tables.ts";
import { type Entry, entriesWhere, isDue, nextEntries, type Reading } from "./due.ts";
import { foreignKeysOf } from "./foreign-keys.ts";
import { Marks } from "./marks.ts";
import { columnOf } from "./paths.ts";
import { type Outcome, recordNow, reverse, type Workbench } from "./reversal.ts";
import { locking } from "./statements.ts";
import { referencesOf, unitsOf } from "./units.ts";

const TAKE_TURN = query(`select pg_advisory_xact_lock(hashtextextended('undo ' || ${BOUND_WORKSPACE}, 0))`);

// A batch locks many rows. It gives up sooner than Postgres looks for a deadlock, so that no caller is the one to lose.
const YIELD_TO_CALLERS = query("select set_config('lock_timeout', '500ms', true)");

// Statistics lag behind a burst of changes. Postgres would then sort all of an author's changes for each batch.
const READ_IN_INDEX_ORDER = query(
  "select set_config('enable_bitmapscan', 'off', true), set_config('jit', 'off', true)",
);

// Each unit's changes are a call of their own, so that undoing the undo finds the same units.
const START_CALL = query(`select set_config('${CALL_SETTING}', '', true)`);

/** If a refused change has more paths than this, each of its merged objects is tried again as a whole. */
const MOST_TRIED_APART = 256;

const GOES_WITH_ANOTHER = "It belongs with another change of the same call, which stays.";

export interface Undoing {
  catalog: Catalog;
  selection: Selection;
  author: Author & { member_id: string };
}

/** Takes back the next changes. `next` is undefined after the last. */
export async function undoBatch(
  transaction: RuntimeTransaction,
  undoing: Undoing,
  from: Position | null,
): Promise<{ outcomes: Outcome[]; next: Position | undefined }> {
  const { session, db } = transaction;
  const { catalog, selection } = undoing;
  await session.runAll([
    TAKE_TURN,
    YIELD_TO_CALLERS,
    READ_IN_INDEX_ORDER,
    query("set constraints all immediate"),
  ]);
  const { entries, next } = await nextEntries({ db, catalog }, selection, from);
  if (entries.length === 0) return { outcomes: [], next };

  const tables = [...new Set(entries.map(({ tracked }) => tracked))].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  for (const module of new Set(tables.map((tracked) => tracked.module)))
    await lockBulkWrites(transaction, module);
  for (const { lock } of tables) await lock?.(transaction);
  const idsIn = (table: Entry["tracked"]) =>
    entries.flatMap(({ tracked, recordId }) => (tracked === table ? recordId : []));
  await session.runAll(tables.map((table) => locking(table, idsIn(table))));

  const [keys, events] = [await foreignKeysOf(session), await neededEvents(catalog, db)];
  const marks = await Marks.of({ db, catalog }, entries);
  const batch = new Batch({ transaction, keys, events, memberId: undoing.author.member_id }, undoing, marks);
  for (const unit of await unitsOf(db, entries, keys)) await batch.undo(unit);
  await marks.save(session);
  return { outcomes: [...batch.outcomes.values()], next };
}

/** Why a unit stays, and which of its changes is the cause. */
class Refusal extends Error {
  readonly entry: Entry;
  readonly paths: string[];
  /** The foreign key that it would break, if that is the reason. */
  readonly brokenKey: string | undefined;

  constructor(entry: Entry, { paths, reason }: NonNullable<Outcome["conflict"]>, brokenKey?: string) {
    super(reason);
    this.entry = entry;
    this.paths = paths;
    this.brokenKey = brokenKey;
  }
}

/** A rule's objection, or Postgres's to a value, as a `Refusal`. Any other failure is the job's. */
function asRefusal(entry: Entry, paths: string[], error: unknown): unknown {
  const refusal = (reason: string, key?: string) => new Refusal(entry, { paths, reason }, key);
  if (error instanceof ToolError && error.code !== "UNAVAILABLE") return refusal(error.message);
  if (!(error instanceof DatabaseError) || !/^(?:22|23|54|P0)/.test(error.code)) return error;
  if (error.code === "23503")
    return refusal("It would refer to a record that no longer exists.", error.constraint);
  if (error.code === "23505") return refusal("Another record has taken a value that must be unique.");
  return refusal("The old value no longer fits the record.");
}

class Batch {
  /** By the change's id. */
  readonly outcomes = new Map<number, Outcome>();
  readonly #bench: Omit<Workbench, "linked" | "memo">;
  readonly #undoing: Undoing;
  readonly #marks: Marks;
  readonly #begun = new Set<number>();

  constructor(bench: Omit<Workbench, "linked" | "memo">, undoing: Undoing, marks: Marks) {
    this.#bench = bench;
    this.#undoing = undoing;
    this.#marks = marks;
  }

  async undo(entries: Entry[]): Promise<void> {
    const unit = entries.filter(({ id }) => !this.#begun.has(id));
    const [first] = unit;
    if (!first) return;
    for (const { id } of unit) this.#begun.add(id);
    // A rule may ask the database which changes still stand.
    if (unit.some(({ tracked }) => tracked.revert)) await this.#marks.save(this.#bench.transaction.session);

    let tried = await this.#attempt(unit);
    while (tried instanceof Refusal && (await this.#restoreTarget(tried))) tried = await this.#attempt(unit);
    if (tried instanceof Refusal)
      tried =
        unit.length === 1
          ? [await this.#undoWhatCan(first, first.standing, tried)]
          : await this.#undoUnlinked(unit, tried);
    for (const outcome of tried) {
      this.#marks.note(outcome);
      this.outcomes.set(outcome.entry.id, { ...outcome, previous: undefined });
    }
  }

  /** Takes the unit back, or only these paths of its one change, and checks the result. A refusal leaves no trace. */
  async #attempt(unit: Entry[], only?: string[]): Promise<Outcome[] | Refusal> {
    const { transaction } = this.#bench;
    const linked = unit.map(({ tracked: { resource }, action }) => ({ resource, action }));
    const [bench, members] = [{ ...this.#bench, linked, memo: new Map() }, new Set(unit)];
    const blaming = (entry: Entry) => (error: unknown) =>
      Promise.reject(asRefusal(entry, only ?? entry.standing, error));
    const work = async () => {
      transaction.session.defer(START_CALL);
      const outcomes: Outcome[] = [];
      for (const entry of unit) {
        const is_redo = entry.undoes !== null && !entry.isRedo;
        transaction.session.setAuthor({ ...this.#undoing.author, undoes: entry.undoes ?? entry.id, is_redo });
        const later = this.#marks.laterThan(entry, members);
        const outcome = await reverse(bench, entry, only ?? entry.standing, later).catch(blaming(entry));
        if (unit.length > 1 && outcome.conflict?.paths.some((path) => isLinked(entry, path)))
          throw new Refusal(entry, outcome.conflict);
        outcomes.push(outcome);
      }
      const checked = new Set<string>();
      for (const { entry, result, previous } of outcomes) {
        const { check, name } = entry.tracked;
        if (!check || !result || checked.has(name + entry.recordId)) continue;
        checked.add(name + entry.recordId);
        const record = await recordNow(transaction, entry);
        if (record || previous)
          await check({ record, previous, memo: bench.memo }, transaction).catch(blaming(entry));
      }
      return outcomes;
    };
    return transaction.session.savepoint(work).catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
  }

  /** Postgres records a deletion before those that it cascades to, so a record may have to return ahead of its turn. */
  async #restoreTarget({ entry, brokenKey }: Refusal): Promise<boolean> {
    const { transaction, keys } = this.#bench;
    const { catalog, selection } = this.#undoing;
    const key = keys.find(({ name, table }) => name === brokenKey && table === entry.tracked.name);
    if (!key?.column) return false;
    const reading: Reading = { db: transaction.db, catalog };
    const [[, ids = []] = []] = await referencesOf(reading.db, [entry], key.column);
    const isDeletedTarget = and(
      isAmong(changes.record_id, ids),
      eq(changes.table_name, key.target),
      eq(changes.call_id, entry.call),
      eq(changes.action, "deleted"),
    );
    const [target] = await entriesWhere(reading, and(isDue(catalog, selection), isDeletedTarget), 1);
    if (!target || this.#begun.has(target.id)) return false;
    await this.undo([target]);
    return true;
  }

  /** Of a unit that stays, it takes back the fields that do not depend on its other changes. */
  async #undoUnlinked(unit: Entry[], refusal: Refusal): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const entry of unit) {
      const reason = entry === refusal.entry ? refusal.message : GOES_WITH_ANOTHER;
      const free = entry.standing.filter((path) => !isLinked(entry, path));
      if (free.length === 0) {
        const paths = entry === refusal.entry ? refusal.paths : entry.standing;
        outcomes.push({ entry, undone: [], conflict: { paths, reason } });
        continue;
      }
      const tried = await this.#attempt([entry], free);
      const outcome =
        tried instanceof Refusal ? await this.#undoWhatCan(entry, free, tried) : (tried[0] as Outcome);
      const linked = entry.standing.filter((path) => isLinked(entry, path));
      const conflict = { paths: [...linked, ...(outcome.conflict?.paths ?? [])], reason };
      outcomes.push(linked.length > 0 ? { ...outcome, conflict } : outcome);
    }
    return outcomes;
  }

  /** One field that cannot go back must not keep the others. It first tries without each in turn, since some go only together. */
  async #undoWhatCan(entry: Entry, wanted: string[], refusal: Refusal): Promise<Outcome> {
    const partOf = wanted.length > MOST_TRIED_APART ? columnOf : (path: string) => path;
    const parts = [...new Set(wanted.map(partOf))];
    const pathsIn = (some: string[]) => wanted.filter((path) => some.includes(partOf(path)));
    const reached: Outcome[] = [];
    let left = parts;
    const reach = async (some: string[]) => {
      const tried = await this.#attempt([entry], pathsIn(some));
      if (tried instanceof Refusal) return false;
      reached.push(...tried);
      left = left.filter((part) => !some.includes(part));
      return true;
    };
    const allBut = (part: string) => parts.filter((other) => other !== part);
    for (const part of parts.length > 2 ? parts : []) if (await reach(allBut(part))) break;
    for (const part of parts.length > 1 && reached.length === 0 ? parts : []) await reach([part]);

    const results = reached.flatMap(({ result }) => result ?? []);
    const edited = reached.flatMap(({ conflict }) => conflict ?? []);
    const reasons = new Set([
      ...(left.length > 0 ? [refusal.message] : []),
      ...edited.map(({ reason }) => reason),
    ]);
    const paths = [...pathsIn(left), ...edited.flatMap((conflict) => conflict.paths)];
    return {
      entry,
      result: results.find((result) => result !== "unchanged"),
      undone: reached.flatMap(({ undone }) => undone),
      conflict: paths.length > 0 ? { paths, reason: [...reasons].join(" ") } : undefined,
    };
  }
}

function isLinked({ action, tracked: { linkedFields, columns } }: Entry, path: string): boolean {
  return action !== "updated" || (linkedFields?.includes(columns.get(columnOf(path))?.field ?? "") ?? true);
}
