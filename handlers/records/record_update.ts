import { refuseIfUpdated } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { ofType, recordRows, shownRecord } from "./rows.ts";
import { checkedValues } from "./values.ts";
import { holdVisibleType, recheckType } from "./visibility.ts";

export const handler: Handler<"record_update"> = async ({ objectTypeKey, recordId, ...input }, ctx) => {
  const type = await holdVisibleType(ctx, objectTypeKey);
  const { id } = ofType(type, recordId, await recordRows.find(ctx, recordId));
  // Read again under a lock, so that two changes to different properties both survive.
  const before = await recordRows.lock(ctx, id);
  refuseIfUpdated("record", before, input.expected_updated_at);
  const properties = checkedValues(type.properties, input.properties, before.properties);
  return { record: shownRecord(type, await recordRows.update(ctx, id, { properties })) };
};

export const recheck: Recheck<"record_update"> = recheckType;
