import { eq, sql } from "drizzle-orm";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { exportedSourceId, exportRows } from "../imports/index.ts";
import { records } from "./tables.ts";
import { recheckType, visibleType } from "./visibility.ts";

export const handler: Handler<"records_export"> = async ({ objectTypeKey, format }, ctx) => {
  const { id, key: name, properties } = await visibleType(ctx, objectTypeKey);
  const values = Object.fromEntries(
    properties.map(({ key }) => [key, sql`${records.properties} -> ${key}::text`]),
  );
  const columns = { _id: records.id, _source_id: exportedSourceId(records), ...values };
  const where = eq(records.object_type_id, id);
  return exportRows(ctx, format, { name, table: records, where, columns });
};

export const recheck: Recheck<"records_export"> = recheckType;
