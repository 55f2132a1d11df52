import type { Handler } from "../../generated/handlers.ts";
import { checkClientLink } from "../crm/index.ts";
import { workItemRows } from "./rows.ts";

export const handler: Handler<"work_item_create"> = async (input, ctx) => {
  await checkClientLink(ctx, input.clientId);
  return { work_item: await workItemRows.insert(ctx, input) };
};
