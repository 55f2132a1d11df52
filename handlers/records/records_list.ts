import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { Page, pagesOf, type ReadContext } from "svc";
import { currentWorkspace, decodeCursor, encodeCursor, isUuid, nearest, quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import type { PropertyDefinition } from "../../generated/types.ts";
import { comparable, keptBy } from "./filters.ts";
import { shownRecord } from "./rows.ts";
import { records } from "./tables.ts";
import { recheckType, visibleType } from "./visibility.ts";

const byTime = (orderBy: (typeof records.updated_at)[], descending: boolean) =>
  pagesOf(records, { orderBy, descending, cursorTag: descending ? "reversed" : undefined });

const LISTS = new Map([
  ["created_at", byTime([], false)],
  ["-created_at", byTime([], true)],
  ["updated_at", byTime([records.updated_at], false)],
  ["-updated_at", byTime([records.updated_at], true)],
]);

export const handler: Handler<"records_list"> = async (input, ctx) => {
  const { objectTypeKey, order = "created_at", cursor, limit, ...filters } = input;
  const type = await visibleType(ctx, objectTypeKey);
  const where = keptBy(type, filters);
  const property = type.properties.find(({ key }) => order.replace(/^-/, "") === `properties.${key}`);
  const page = property
    ? await byProperty(ctx, property, where, { order, cursor, limit })
    : await LISTS.get(order)?.(ctx, { cursor, limit }, where);
  if (page) return { records: page.map((row) => shownRecord(type, row)) };
  const meant = nearest(order, [...LISTS.keys(), ...type.properties.map(({ key }) => `properties.${key}`)]);
  const remedy = meant ? `Did you mean ${meant}?` : "Give created_at, updated_at or properties.<key>.";
  throw ctx.error("INVALID_FIELD", `order cannot be ${quoted(order)}. ${remedy}`);
};

export const recheck: Recheck<"records_list"> = recheckType;

const { workspace_id, _source_id, ...columns } = getTableColumns(records);

/** A property has no index, so each page reads all of the type's records that the filters keep. */
async function byProperty(
  { db }: Pick<ReadContext, "db">,
  property: PropertyDefinition,
  where: SQL,
  { order, cursor, limit }: { order: string; cursor?: string; limit: number },
) {
  const key = comparable(property);
  const list = `records ${order} ${property.type}`;
  const [beyond, direction] = (order.startsWith("-") ? ["<", "desc"] : [">", "asc"]).map(sql.raw);
  const isNumeric = ["number", "integer", "choice"].includes(property.type);
  const fits = ([value, id]: unknown[]) =>
    isUuid(id) &&
    (value === null ||
      (isNumeric ? Number.isFinite(value) : /^[^\0]*$/.test(value as string) && typeof value === "string"));
  const [value, id] = cursor === undefined ? [] : decodeCursor(list, cursor, fits);
  const after =
    value === null
      ? sql`${key} is null and ${records.id} ${beyond} ${id}::uuid`
      : sql`(${key} is null or (${key}, ${records.id}) ${beyond} (${value}, ${id}::uuid))`;
  const found = await db
    .select({ ...columns, position: sql<string | number | null>`${key}` })
    .from(records)
    .where(and(eq(workspace_id, currentWorkspace), where, cursor === undefined ? undefined : after))
    .orderBy(sql`${key} ${direction} nulls last, ${records.id} ${direction}`)
    .limit(limit + 1);
  const rows = found.slice(0, limit).map(({ position: _, ...row }) => row);
  return new Page(rows, found.length > limit, (at) =>
    encodeCursor(list, [found[at]?.position ?? null, found[at]?.id ?? null]),
  );
}
