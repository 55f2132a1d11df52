import { and, desc, eq, inArray, isNull, sql } from "drizzle-orm";
import { changes, currentWorkspace, isUuid, readableTables } from "svc/internal";
import type { Viewer } from "./present.ts";

const MOST_PARTS = 200;

/** The ids of the records that belong to this one for good, as a payment does to its invoice. */
export async function partsOf(ctx: Viewer, id: string): Promise<string[]> {
  if (!isUuid(id)) return [];
  const isInWorkspace = eq(changes.workspace_id, currentWorkspace);
  // An import's or an undo's receipt may stand for any number of changes.
  const calls = ctx.db
    .select({ id: changes.receipt_id })
    .from(changes)
    .where(and(isInWorkspace, eq(changes.record_id, id), isNull(changes.import_id), isNull(changes.undo_id)))
    .orderBy(desc(changes.id))
    .limit(MOST_PARTS);
  const receipts = (await calls).flatMap((call) => call.id ?? []);
  const parts: string[] = [];
  for (const { name, table, definition } of readableTables(ctx)) {
    for (const { reference, access, isRequired, column } of Object.values(definition?.fields ?? {})) {
      if (!reference || access !== "create_only" || !isRequired) continue;
      const stored = await ctx.db.execute<{ id: string }>(sql`
        select id from ${table} where workspace_id = ${currentWorkspace} and ${sql.identifier(column)} = ${id} limit ${MOST_PARTS}`);
      // A part that has been removed is known by the call that added it, if that changed this record too.
      const isAdded = and(
        eq(changes.table_name, name),
        sql`${changes.after} ->> ${column}::text = ${id}::uuid::text`,
      );
      const added = await ctx.db
        .select({ id: changes.record_id })
        .from(changes)
        .where(and(isInWorkspace, inArray(changes.receipt_id, receipts), isAdded))
        .limit(MOST_PARTS);
      parts.push(...[...stored, ...added].map((part) => part.id));
    }
  }
  return parts;
}
