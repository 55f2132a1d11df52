import { refuseIfUpdated } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { checkDefinitions } from "./definitions.ts";
import { refuseMisfits } from "./misfits.ts";
import { objectTypeRows } from "./rows.ts";
import { audienceOf, lockVisibleType, recheckType } from "./visibility.ts";

export const handler: Handler<"object_type_update"> = async (
  { objectTypeKey, expected_updated_at, ...changes },
  ctx,
) => {
  const type = await lockVisibleType(ctx, objectTypeKey);
  refuseIfUpdated("kind of record", type, expected_updated_at);
  const visible_to = changes.visible_to && audienceOf(ctx, changes.visible_to);
  if (changes.properties) {
    checkDefinitions(changes.properties);
    await refuseMisfits(ctx, type, changes.properties);
  }
  return { object_type: await objectTypeRows.update(ctx, type.id, { ...changes, visible_to }) };
};

export const recheck: Recheck<"object_type_update"> = recheckType;
