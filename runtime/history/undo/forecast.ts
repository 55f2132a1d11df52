import { and, count, eq, inArray, max, not, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Catalog } from "../../contract/catalog.ts";
import { cards } from "../../core/cards/tables.ts";
import { CallContext } from "../../core/context.ts";
import type { RuntimeTransaction } from "../../core/jobs/transaction.ts";
import { receipts } from "../../core/tables.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import { type Authors, isAmong, isMadeBy, isWithin } from "../authors.ts";
import type { Viewer } from "../declare.ts";
import { type Action, changes, type Position, type Selection, type Undo } from "../tables.ts";
import { trackedTables } from "../tracked.ts";
import { undoBatch } from "./batch.ts";
import { isBeyond, isChangeAmong, isDue, newestStanding, type Reading } from "./due.ts";
import { emptyTally, withOutcomes } from "./job.ts";
import { pathsOfChange, WHOLE_RECORD } from "./paths.ts";
import { CHANGED_SINCE, type Outcome, RESULTS } from "./reversal.ts";

/** So many of the newest changes are tried for real. For older ones, only edits by others are foreseen. */
const MOST_REHEARSED = 1000;
const SAMPLES_OF_A_KIND = 3;
const MOST_SAMPLES = 12;
export const MOST_NAMED_CONFLICTS = 25;

export type Conflict = { change_id: number; paths: string[]; reason: string };

/** What an undo would do. It names changes by their ids and holds no value, so each reader can be shown what they may see. */
export type Forecast = {
  selection: Selection;
  total: number;
  /** By table. */
  tallies: Undo["tallies"];
  isRehearsedWhole: boolean;
  samples: { change_id: number; paths: string[] }[];
  conflicts: Conflict[];
  /** By tool, the number of calls that did more than an undo takes back. */
  lasting: Record<string, number>;
  /** Some changes are in modules that are off, or closed to the proposer. */
  isNarrowed: boolean;
};

export async function forecastUndo(ctx: Viewer, authors: Authors): Promise<Forecast> {
  const { db, catalog, member } = ctx;
  const [newest] = await db
    .select({ id: max(changes.id) })
    .from(changes)
    .where(eq(changes.workspace_id, currentWorkspace));
  const tables = [...trackedTables(catalog).values()].filter(({ module }) => ctx.mayUse(module));
  const selection = { ...authors, tables: tables.map(({ name }) => name), through: newest?.id ?? 0 };

  const { outcomes, next } = await CallContext.rehearse(ctx, (transaction) =>
    rehearse(transaction, catalog, selection, member.id),
  );
  const tallies = withOutcomes({}, outcomes);
  const conflicts = outcomes.flatMap(({ entry, conflict }) =>
    conflict ? { change_id: entry.id, ...conflict } : [],
  );
  // A record that others refer to may have been restored ahead of its turn.
  const isRehearsed = isChangeAmong(outcomes.map(({ entry }) => entry.id));
  const rest = next ? await foresee(ctx, selection, and(isBeyond(next), not(isRehearsed))) : [];
  for (const { table_name, action, changes: total, edited, first } of rest) {
    const tally = tallies[table_name] ?? emptyTally();
    tally[RESULTS[action]] += total - edited;
    tally.conflicts += edited;
    tallies[table_name] = tally;
    conflicts.push(...(first ?? []).map((found) => ({ ...found, reason: CHANGED_SINCE })));
  }

  const isOutOfReach = and(
    isMadeBy(authors),
    not(changes.is_undone),
    not(inArray(changes.table_name, selection.tables)),
  );
  return {
    selection,
    total: rest.reduce((sum, kind) => sum + kind.changes, outcomes.length),
    tallies,
    isRehearsedWhole: rest.length === 0,
    samples: samplesOf(outcomes),
    conflicts: conflicts.slice(0, MOST_NAMED_CONFLICTS),
    lasting: await lastingCalls(ctx, authors),
    isNarrowed: (await db.select({ id: changes.id }).from(changes).where(isOutOfReach).limit(1)).length > 0,
  };
}

async function rehearse(
  transaction: RuntimeTransaction,
  catalog: Catalog,
  selection: Selection,
  member_id: string,
) {
  const outcomes: Outcome[] = [];
  let next: Position | undefined;
  do {
    const batch = await undoBatch(transaction, { catalog, selection, author: { member_id } }, next ?? null);
    outcomes.push(...batch.outcomes);
    next = batch.next;
  } while (next && outcomes.length < MOST_REHEARSED);
  return { outcomes, next };
}

/** For each table and action: the number of changes, how many of them others have overwritten since, and the newest of those. */
function foresee({ db, catalog }: Reading, selection: Selection, narrow: SQL | undefined) {
  const due = isDue(catalog, selection);
  const byOthers = sql`${changes.id} > (select min(id) from rest) and (${due}) is not true
    and ${changes.record_id} in (select record_id from rest)`;
  type Kind = { table_name: string; action: Action; changes: number; edited: number };
  return db.execute<Kind & { first: Omit<Conflict, "reason">[] | null }>(sql`
    with rest as materialized (select id, table_name, record_id, action from ${changes} where ${and(due, narrow)}),
    later as materialized (${newestStanding(catalog, byOthers)}),
    edited as materialized (
      select ${changes.id}, array_agg(distinct later.path) as paths
      from later, lateral (
        select * from ${changes} as earlier
        where earlier.workspace_id = ${currentWorkspace} and earlier.record_id = later.record_id and earlier.id < later.id
        offset 0) as ${changes}
      where ${and(due, narrow)}
        and (later.path = ${WHOLE_RECORD} or ${pathsOfChange(catalog)} && array[later.path, ${WHOLE_RECORD}])
      group by 1)
    select table_name, action, count(*) as changes, count(paths) as edited,
      to_json((array_agg(json_build_object('change_id', id, 'paths', paths) order by id desc)
        filter (where paths is not null))[:${sql.raw(String(MOST_NAMED_CONFLICTS))}]) as first
    from rest full join edited using (id)
    group by 1, 2`);
}

/** A few of each kind of change, so that two hundred renames do not hide one deletion. */
function samplesOf(outcomes: Outcome[]): Forecast["samples"] {
  const seen = new Map<string, number>();
  const ranked = outcomes.flatMap(({ entry, result, undone }) => {
    if (!result || result === "unchanged") return [];
    const kind = `${entry.tracked.name} ${result}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return { rank: seen.get(kind) as number, change_id: entry.id, paths: undone };
  });
  return ranked
    .filter(({ rank }) => rank <= SAMPLES_OF_A_KIND)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SAMPLES)
    .sort((a, b) => b.change_id - a.change_id)
    .map(({ change_id, paths }) => ({ change_id, paths }));
}

async function lastingCalls({ db, catalog }: Reading, authors: Authors): Promise<Forecast["lasting"]> {
  if (authors.import_id ?? authors.undo_id) return {};
  const tools = [...catalog.tools.values(), ...catalog.off.tools.values()].filter(
    ({ undo }) => undo && undo !== "full",
  );
  // An action whose outcome is unknown may have happened too.
  const unknown = await db
    .select({ tool: cards.tool, calls: count() })
    .from(cards)
    .where(and(isBy(cards, cards.receipt_id, cards.finished_at, authors), eq(cards.state, "outcome_unknown")))
    .groupBy(cards.tool);
  const done = await db
    .select({ tool: receipts.tool, calls: count() })
    .from(receipts)
    .where(and(isBy(receipts, receipts.id, receipts.at, authors), eq(receipts.outcome, "ok")))
    .groupBy(receipts.tool);
  const lasting: Forecast["lasting"] = {};
  for (const { tool, calls } of [...done, ...unknown])
    if (tools.some(({ name }) => name === tool)) lasting[tool] = (lasting[tool] ?? 0) + calls;
  return lasting;
}

function isBy(
  table: typeof cards | typeof receipts,
  receipt: AnyPgColumn,
  at: AnyPgColumn,
  authors: Authors,
) {
  return and(
    eq(table.workspace_id, currentWorkspace),
    isAmong(receipt, authors.receipt_ids),
    isAmong(table.key_id, authors.key_id),
    isAmong(table.run_id, authors.run_ids),
    isWithin(at, authors),
  );
}
