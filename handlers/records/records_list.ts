import { sql } from "drizzle-orm";
import { equals, pagesOf, searching } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { shownRecord } from "./rows.ts";
import { records } from "./tables.ts";
import { recheckType, visibleType } from "./visibility.ts";

const listRecords = pagesOf(records, {
  filters: {
    typeId: equals(records.object_type_id),
    // Value by value, since the JSON as text would also match keys, quotes and escapes.
    search: searching(
      (text) =>
        sql`exists (select from jsonb_each_text(${records.properties}) where strpos(lower(value), lower(${text})) > 0)`,
    ),
  },
});

export const handler: Handler<"records_list"> = async ({ objectTypeKey, search, ...paging }, ctx) => {
  const type = await visibleType(ctx, objectTypeKey);
  // An empty search matches every record, even one with no values.
  const page = await listRecords(ctx, { ...paging, typeId: type.id, search: search || undefined });
  return { records: page.map((row) => shownRecord(type, row)) };
};

export const recheck: Recheck<"records_list"> = recheckType;
