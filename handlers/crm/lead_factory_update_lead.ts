import type { Handler } from "../../generated/handlers.ts";
import { leadRows } from "./rows.ts";

export const handler: Handler<"lead_factory_update_lead"> = async ({ lead_id, ...changes }, ctx) => ({
  lead: await leadRows.update(ctx, lead_id, changes),
});
