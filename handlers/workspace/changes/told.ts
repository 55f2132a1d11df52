import { and, desc, eq, getTableColumns, type SQL } from "drizzle-orm";
import {
  type Change,
  changes,
  currentWorkspace,
  ERASURE,
  isAmong,
  lastingTools,
  type ShownChange,
  selectWithinBudget,
  shownChanges,
} from "svc/internal";
import type { ToldChange, UndoState } from "../../../generated/types.ts";
import { authorsInWords } from "./authors.ts";
import type { Viewer } from "./present.ts";
import { differencesIn, recordInWords, verbOf } from "./words.ts";

const MOST_DIFFERENCES = 30;

/** How much of these changes has been taken back. */
export function stateOf(
  lasting: string[],
  all: Pick<Change, "tool" | "is_undone" | "undone_paths">[],
): UndoState {
  const undoable = all.filter(({ tool }) => !lasting.includes(tool ?? ""));
  if (undoable.length === 0) return "lasting";
  if (undoable.every(({ is_undone }) => is_undone)) return "undone";
  return undoable.some(({ is_undone, undone_paths }) => is_undone || undone_paths)
    ? "partly_undone"
    : "standing";
}

/** The newest changes that `where` picks, which must be ones that the caller may see. Large values make it give fewer. */
export async function toldChanges(ctx: Viewer, where: SQL | undefined, limit: number) {
  const found = (await selectWithinBudget(ctx.db, {
    columns: getTableColumns(changes),
    from: changes,
    where,
    order: [desc(changes.id)],
    limit: limit + 1,
  })) as Change[];
  const shown = await shownChanges(ctx, found.filter(({ id }) => id !== null).slice(0, limit));
  const [differencesOf, authorOf] = [await differencesIn(ctx, shown), await authorsInWords(ctx, shown)];
  const lasting = lastingTools(ctx.catalog);
  const existing = await existingAmong(ctx, shown);
  const rows = shown.map((change) => {
    // What is kept of an erased record serves only to tell who may learn of its end.
    const differences = change.tool === ERASURE ? [] : differencesOf(change);
    const told: ToldChange = {
      at: change.at,
      author: authorOf(change),
      receipt_id: change.receipt_id,
      resource: change.tracked.resource,
      record_id: change.record_id,
      is_there: existing.has(change.record_id),
      path: change.known.path,
      record: recordInWords(change),
      verb: verbOf(change.tracked, change.action, change.undo_id !== null),
      state: stateOf(lasting, [change]),
      differences: differences.slice(0, MOST_DIFFERENCES),
      more_differences: Math.max(differences.length - MOST_DIFFERENCES, 0),
    };
    return { change, told };
  });
  return { rows, hasMore: found.length > rows.length };
}

async function existingAmong({ db }: Viewer, all: ShownChange[]): Promise<Set<string>> {
  const ids = all.map(({ record_id }) => record_id);
  const found = [...new Set(all.map(({ tracked }) => tracked.table))].map((table) =>
    db
      .select({ id: table.id })
      .from(table)
      .where(and(eq(table.workspace_id, currentWorkspace), isAmong(table.id, ids))),
  );
  return new Set((await Promise.all(found)).flat().map(({ id }) => id as string));
}
