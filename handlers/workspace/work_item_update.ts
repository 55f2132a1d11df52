import type { Handler } from "../../generated/handlers.ts";
import { checkClientLink } from "../crm/index.ts";
import { workItemRows } from "./rows.ts";

export const handler: Handler<"work_item_update"> = async ({ work_item_id, ...changes }, ctx) => {
  await checkClientLink(ctx, changes.clientId);
  return { work_item: await workItemRows.update(ctx, work_item_id, changes) };
};
