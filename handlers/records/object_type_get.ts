import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recheckType, visibleType } from "./visibility.ts";

export const handler: Handler<"object_type_get"> = async ({ objectTypeKey }, ctx) => ({
  object_type: await visibleType(ctx, objectTypeKey),
});

export const recheck: Recheck<"object_type_get"> = recheckType;
