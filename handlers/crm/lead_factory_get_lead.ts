import type { Handler } from "../../generated/handlers.ts";
import { leadRows } from "./rows.ts";

export const handler: Handler<"lead_factory_get_lead"> = async ({ lead_id }, ctx) => ({
  lead: await leadRows.get(ctx, lead_id),
});
