import type { Handler, Recheck } from "../../generated/handlers.ts";
import { ofType, recordRows, shownRecord } from "./rows.ts";
import { recheckType, visibleType } from "./visibility.ts";

export const handler: Handler<"record_get"> = async ({ objectTypeKey, recordId }, ctx) => {
  const type = await visibleType(ctx, objectTypeKey);
  return { record: shownRecord(type, ofType(type, recordId, await recordRows.find(ctx, recordId))) };
};

export const recheck: Recheck<"record_get"> = recheckType;
