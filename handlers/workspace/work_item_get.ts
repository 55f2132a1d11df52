import type { Handler } from "../../generated/handlers.ts";
import { workItemRows } from "./rows.ts";

export const handler: Handler<"work_item_get"> = async ({ work_item_id }, ctx) => ({
  work_item: await workItemRows.get(ctx, work_item_id),
});
