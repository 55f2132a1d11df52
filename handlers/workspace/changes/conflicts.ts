// The filter `conflicts_of`, which keeps the changes that an undo left in place.
import { and, eq, inArray, sql } from "drizzle-orm";
import { changes, currentWorkspace, isAmong, undoConflicts } from "svc/internal";
import type { Viewer } from "./present.ts";

const isOfUndo = (undoId: string) =>
  and(eq(undoConflicts.workspace_id, currentWorkspace), isAmong(undoConflicts.undo_id, undoId));

/** A condition on `changes`, which holds if no undo is given. */
export function isLeftBy(undoId: string | undefined) {
  if (undoId === undefined) return undefined;
  return sql`${changes.id} in (select ${undoConflicts.change_id} from ${undoConflicts} where ${isOfUndo(undoId)})`;
}

export async function conflictsAmong({ db }: Viewer, undoId: string | undefined, changeIds: number[]) {
  if (undoId === undefined) return [];
  return db
    .select()
    .from(undoConflicts)
    .where(and(isOfUndo(undoId), inArray(undoConflicts.change_id, changeIds)));
}
