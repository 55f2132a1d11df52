import { and } from "drizzle-orm";
import { Page } from "svc";
import { changes, isAmong, isMadeBy, isUndoable } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { isInPerson } from "./changes/authors.ts";
import { conflictsAmong, isLeftBy } from "./changes/conflicts.ts";
import { partsOf } from "./changes/record-parts.ts";
import { cursorAt, placeOf, stretchOf } from "./changes/stretch.ts";
import { toldChanges } from "./changes/told.ts";
import { conflictInWords } from "./changes/words.ts";
import { withRunsBelow } from "./registries.ts";

export const handler: Handler<"change_list_in_words"> = async (input, ctx) => {
  const { record_id, run_id, member_id, conflicts_of, is_undoable, since, until, limit, cursor, ...authors } =
    input;
  const indexed = and(
    isMadeBy({ ...authors, run_ids: run_id === undefined ? undefined : await withRunsBelow(ctx, run_id) }),
    isAmong(changes.record_id, record_id && [record_id, ...(await partsOf(ctx, record_id))]),
    isLeftBy(conflicts_of),
  );
  const narrow = and(isInPerson(member_id), is_undoable && isUndoable(ctx.catalog));
  const [below] = placeOf(ctx, cursor);
  const { where, floor } = await stretchOf(ctx, { indexed, narrow, since, until, below });
  const { rows, hasMore } = await toldChanges(ctx, where, limit);

  const ids = rows.map(({ change }) => change.id);
  const conflicts = await conflictsAmong(ctx, conflicts_of, ids);
  const told = rows.map(({ change, told }) => {
    const conflict = conflicts.find(({ change_id }) => change_id === change.id);
    return { ...told, conflict: conflict && conflictInWords({ ...conflict, change }) };
  });
  // The console is never clamped, so only the cursor after the whole page is asked for.
  const end = hasMore ? ids.at(-1) : floor;
  return { changes: new Page(told, end !== undefined, () => cursorAt(ctx, [end as number])) };
};
