import type { Handler } from "../../generated/handlers.ts";
import { endpointRows } from "./rows.ts";
import { shownWebhook } from "./shown.ts";

export const handler: Handler<"webhook_get"> = async ({ id }, ctx) => ({
  webhook: await shownWebhook(ctx, await endpointRows.get(ctx, id)),
});
