import { and, asc, desc, eq, getTableColumns, gt, lt, lte, type SQL } from "drizzle-orm";
import type { ReadContext } from "../core/handler.ts";
import { ToolError } from "../errors/tool-error.ts";
import { query } from "../storage/driver.ts";
import { firstRows, type Narrowing } from "../storage/first-rows.ts";
import { Page } from "../storage/page.ts";
import { selectWithinBudget } from "../storage/page-budget.ts";
import { unseenLimit } from "../storage/planner-hints.ts";
import { BOUND_WORKSPACE, currentWorkspace } from "../storage/workspace-table.ts";
import { type Change, changes, historyGaps } from "./tables.ts";

type Context = Pick<ReadContext, "db" | "session" | "secrets" | "workspace">;

/**
 * The highest id up to which every change of the workspace has committed or rolled back. A transaction takes a lock that
 * bears its `call_id` before it draws any id, and the locks are read after this statement's snapshot, so each id that the
 * snapshot could have missed is above one of them. A lock holds only the low 32 bits of that number.
 */
const SETTLED_THROUGH = query(`
  with newest as (select coalesce(max(id), 0) as id from svc_changes where workspace_id = (select ${BOUND_WORKSPACE}))
  select least(id, (
    select min(id - (id - objid::bigint)::bit(32)::integer) from pg_locks
    where locktype = 'advisory' and mode = 'ShareLock' and objsubid = 2
      and database = (select oid from pg_database where datname = current_database())
      and classid::bigint::bit(32)::integer in (hashtext('svc_changes ' || ${BOUND_WORKSPACE}), hashtext('svc_changes '))))
  from newest`);

const CURSOR_PURPOSE = "change cursor";
const START_OVER = "Copy the records anew, and follow a new resume_cursor from there.";

type Cursor = [id: number, isOldestFirst: boolean, restoredAt: string | null];

interface Request extends Narrowing {
  /** A range of ids that holds all of the list's changes. */
  bounds?: SQL;
  /** Undefined leaves it to the cursor, and without one is newest first. */
  isOldestFirst: boolean | undefined;
  limit: number;
  cursor: string | undefined;
}

export interface ChangePage {
  page: Page<Change>;
  /** Where to read on, oldest first, after the page's first `count` rows. Undefined while paging backwards. */
  resumeCursor(count: number): string | undefined;
}

/** Oldest first, it stops short of any change that an unfinished transaction could yet precede, and so skips none. */
export async function pageOfChanges(ctx: Context, request: Request): Promise<ChangePage> {
  const from = request.cursor === undefined ? undefined : readCursor(ctx, request.cursor, request);
  const isOldestFirst = from?.[1] ?? request.isOldestFirst ?? false;
  const settled =
    isOldestFirst || !from ? ((await ctx.session.run(SETTLED_THROUGH)).rows[0]?.[0] as number) : undefined;

  const order = [(isOldestFirst ? asc : desc)(changes.id)];
  const count = request.limit + 1;
  const bounds = and(
    request.bounds,
    from && (isOldestFirst ? gt : lt)(changes.id, from[0]),
    isOldestFirst ? lte(changes.id, settled as number) : undefined,
  );
  const first = firstRows(changes, { ...request, bounds, order: ["id"], descending: !isOldestFirst, count });
  const wanted = { ...first, columns: getTableColumns(changes), order, limit: unseenLimit(count) };
  const found = (await selectWithinBudget(ctx.db, wanted)) as Change[];
  const rows = found.filter(({ id }) => id !== null).slice(0, request.limit);

  // This is read last, so that it knows of any sweep that took rows from this page.
  const [gaps] = await ctx.db
    .select()
    .from(historyGaps)
    .where(eq(historyGaps.workspace_id, currentWorkspace));
  const { swept_through: swept = 0, restored_at: restoredAt = null } = gaps ?? {};
  if (from && from[2] !== restoredAt)
    throw new ToolError(
      "STATE_CONFLICT",
      `A backup was restored since this cursor was given out. ${START_OVER}`,
    );
  if (from && isOldestFirst && from[0] < swept)
    throw new ToolError("STATE_CONFLICT", `The changes after this cursor are no longer kept. ${START_OVER}`);

  // It is encrypted because the ids would tell how much other workspaces write.
  const cursorAt = (id: number, isForward: boolean) =>
    ctx.secrets.encrypt(CURSOR_PURPOSE, JSON.stringify([id, isForward, restoredAt]), ctx.workspace.id);
  const page = new Page(rows, found.length > rows.length, (index) =>
    cursorAt((rows[index] as Change).id, isOldestFirst),
  );
  return {
    page,
    resumeCursor(count) {
      if (settled === undefined) return undefined;
      const next = isOldestFirst ? page.nextCursor(count) : null;
      return next ?? cursorAt(Math.max(settled, swept, from?.[0] ?? 0), true);
    },
  };
}

function readCursor({ secrets, workspace }: Context, text: string, { isOldestFirst }: Request): Cursor {
  let cursor: Cursor;
  try {
    cursor = JSON.parse(secrets.decrypt(CURSOR_PURPOSE, text, workspace.id));
  } catch {
    const remedy = "Send next_cursor or resume_cursor unchanged, or omit it to start over.";
    throw new ToolError("INVALID_FIELD", `cursor is not one that this list gave out. ${remedy}`);
  }
  if (cursor[1] === (isOldestFirst ?? cursor[1])) return cursor;
  throw new ToolError("INVALID_FIELD", "cursor is for the other order. Leave order out, or omit cursor.");
}
