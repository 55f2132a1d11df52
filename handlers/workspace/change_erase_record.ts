import { eraseRecord, isUuid, quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { trackedAs } from "./changes/resources.ts";

export const handler: Handler<"change_erase_record"> = async ({ resource, record_id }, ctx) => {
  const tracked = trackedAs(ctx.catalog, resource);
  const erased = isUuid(record_id) && (await eraseRecord(ctx, ctx.catalog, tracked, record_id.toLowerCase()));
  if (erased && erased.records > 0) return erased;
  throw ctx.error(
    "NOT_FOUND",
    `Neither this workspace nor its history has a ${tracked.labels.one} with the id ${quoted(record_id)}.`,
  );
};
