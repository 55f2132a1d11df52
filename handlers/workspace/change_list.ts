import { and, eq, sql } from "drizzle-orm";
import {
  changes,
  ERASURE,
  isAmong,
  isChangeVisible,
  isMadeBy,
  pageOfChanges,
  readableTables,
  shownFields,
  type Tracked,
  trackedTables,
  withExecutions,
} from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { conflictsAmong, isLeftBy } from "./changes/conflicts.ts";
import { pathsToChanges } from "./changes/paths.ts";
import { idsAround } from "./changes/period.ts";
import { presenterFor } from "./changes/present.ts";
import { trackedAs } from "./changes/resources.ts";

export const handler: Handler<"change_list"> = async (input, ctx) => {
  const { resource, record_id, action, receipt_id, run_id, conflicts_of, order, limit, cursor, ...authors } =
    input;
  const wanted = resource === undefined ? undefined : trackedAs(ctx.catalog, resource);
  const tables = readableTables(ctx).filter((tracked) => tracked === (wanted ?? tracked));
  const receipt_ids = receipt_id === undefined ? undefined : await withExecutions(ctx.db, [receipt_id]);
  const where = and(
    isChangeVisible(ctx, tables),
    isMadeBy({ ...authors, receipt_ids, run_ids: run_id === undefined ? undefined : [run_id] }),
    isAmong(changes.record_id, record_id),
    action && eq(changes.action, action),
    isLeftBy(conflicts_of),
  );
  const paths = pathsToChanges(ctx, input, tables, receipt_ids);
  const bounds = await idsAround(ctx, input);
  const isOldestFirst = order && order === "at";
  const { page, resumeCursor } = await pageOfChanges(ctx, {
    where,
    paths,
    bounds,
    isOldestFirst,
    limit,
    cursor,
  });

  const present = await presenterFor(ctx, page.rows);
  const conflicts = await conflictsAmong(
    ctx,
    conflicts_of,
    page.rows.map(({ id }) => id),
  );
  return {
    changes: page.map((row) => {
      const { paths = [], reason } = conflicts.find(({ change_id }) => change_id === row.id) ?? {};
      const fields = shownFields(trackedTables(ctx.catalog).get(row.table_name) as Tracked, paths);
      return { ...present(row), conflict: reason === undefined ? undefined : { fields, reason } };
    }),
    resume_cursor: (rows) => resumeCursor(rows.length),
  };
};

/** A stored answer may tell of a record that the caller has lost sight of, or that has been erased. */
export const recheck: Recheck<"change_list"> = async ({ data }, ctx) => {
  const answered = [
    ...new Set(data.changes.filter(({ before, after }) => before ?? after).map(({ record_id }) => record_id)),
  ];
  const isShown = and(isChangeVisible(ctx), sql`${changes.tool} is distinct from ${ERASURE}`);
  const still = await ctx.db
    .selectDistinct({ id: changes.record_id })
    .from(changes)
    .where(and(isShown, isAmong(changes.record_id, answered)));
  if (still.length === answered.length) return;
  throw ctx.error(
    "FORBIDDEN",
    "The stored answer has changes that this caller may no longer see. List them anew.",
  );
};
