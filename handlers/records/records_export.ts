import { sql } from "drizzle-orm";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { exportedSourceId, exportRows } from "../imports/index.ts";
import { keptBy } from "./filters.ts";
import { records } from "./tables.ts";
import { recheckType, visibleType } from "./visibility.ts";

export const handler: Handler<"records_export"> = async (
  { objectTypeKey, format, where: filters = {} },
  ctx,
) => {
  const type = await visibleType(ctx, objectTypeKey);
  const { key: name, properties } = type;
  const values = Object.fromEntries(
    properties.map(({ key }) => [key, sql`${records.properties} -> ${key}::text`]),
  );
  const columns = { _id: records.id, _source_id: exportedSourceId(records), ...values };
  return exportRows(ctx, format, { name, table: records, where: keptBy(type, filters).where, columns });
};

export const recheck: Recheck<"records_export"> = recheckType;
