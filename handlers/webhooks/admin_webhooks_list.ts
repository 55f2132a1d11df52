import { pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { showing } from "./shown.ts";
import { endpoints } from "./tables.ts";

const listEndpoints = pagesOf(endpoints);

export const handler: Handler<"admin_webhooks_list"> = async (input, ctx) => {
  const page = await listEndpoints(ctx, input);
  return { webhooks: page.map(await showing(ctx, page.rows)) };
};
