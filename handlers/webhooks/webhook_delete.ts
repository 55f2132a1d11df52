import type { Handler } from "../../generated/handlers.ts";
import { lockToManage } from "./access.ts";
import { endpointRows } from "./rows.ts";

export const handler: Handler<"webhook_delete"> = async (input, ctx) => {
  const { id } = await lockToManage(ctx, input.id);
  await endpointRows.remove(ctx, id);
  return { id };
};
