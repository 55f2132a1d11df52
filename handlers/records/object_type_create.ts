import type { Handler, Recheck } from "../../generated/handlers.ts";
import { checkDefinitions } from "./definitions.ts";
import { objectTypeRows } from "./rows.ts";
import { audienceOf, visibleType } from "./visibility.ts";

export const handler: Handler<"object_type_create"> = async (input, ctx) => {
  checkDefinitions(input.properties);
  const visible_to = audienceOf(ctx, input.visible_to);
  return { object_type: await objectTypeRows.insert(ctx, { ...input, visible_to }) };
};

export const recheck: Recheck<"object_type_create"> = async ({ input }, ctx) => {
  await visibleType(ctx, input.key);
};
