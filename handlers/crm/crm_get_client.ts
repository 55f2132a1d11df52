import type { Handler } from "../../generated/handlers.ts";
import { clientRows } from "./rows.ts";

export const handler: Handler<"crm_get_client"> = async ({ clientId }, ctx) => ({
  client: await clientRows.get(ctx, clientId),
});
