import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recordRows, shownRecord } from "./rows.ts";
import { checkedValues } from "./values.ts";
import { holdVisibleType, recheckType } from "./visibility.ts";

export const handler: Handler<"record_create"> = async (input, ctx) => {
  const type = await holdVisibleType(ctx, input.objectTypeKey);
  const properties = checkedValues(type.properties, input.properties);
  return { record: shownRecord(type, await recordRows.insert(ctx, { object_type_id: type.id, properties })) };
};

export const recheck: Recheck<"record_create"> = recheckType;
