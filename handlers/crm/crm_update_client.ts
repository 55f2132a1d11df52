import type { Handler } from "../../generated/handlers.ts";
import { clientRows } from "./rows.ts";

export const handler: Handler<"crm_update_client"> = async ({ clientId, ...changes }, ctx) => ({
  client: await clientRows.update(ctx, clientId, changes),
});
