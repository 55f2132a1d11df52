import { pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { objectTypes } from "./tables.ts";
import { visibleToRole, visibleType } from "./visibility.ts";

const listTypes = pagesOf(objectTypes, { filters: { role: visibleToRole }, orderBy: [objectTypes.key] });

export const handler: Handler<"object_type_list"> = async (input, ctx) => ({
  object_types: await listTypes(ctx, { ...input, role: ctx.member.role }),
});

export const recheck: Recheck<"object_type_list"> = async ({ data }, ctx) => {
  for (const { key } of data.object_types) await visibleType(ctx, key);
};
