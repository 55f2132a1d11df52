import { sql } from "drizzle-orm";
import { pagesOf } from "svc";
import { nearest, pin, quoted, unseen } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { byProperty } from "./by-property.ts";
import { keptBy } from "./filters.ts";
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
  const kept = keptBy(type, filters);
  const inOrder = {
    keys: ["object_type_id", ...(order.endsWith("updated_at") ? ["updated_at"] : []), "id"],
    pinned: 1,
    where: pin(records.object_type_id, unseen(records.object_type_id, sql.param(type.id))),
  };
  const property = type.properties.find(({ key }) => order.replace(/^-/, "") === `properties.${key}`);
  const page = property
    ? await byProperty(ctx, type, property, kept, { order, cursor, limit })
    : await LISTS.get(order)?.(ctx, { cursor, limit }, { ...kept, inOrder });
  if (page) return { records: page.map((row) => shownRecord(type, row)) };
  const meant = nearest(order, [...LISTS.keys(), ...type.properties.map(({ key }) => `properties.${key}`)]);
  const remedy = meant ? `Did you mean ${meant}?` : "Give created_at, updated_at or properties.<key>.";
  throw ctx.error("INVALID_FIELD", `order cannot be ${quoted(order)}. ${remedy}`);
};

export const recheck: Recheck<"records_list"> = recheckType;
