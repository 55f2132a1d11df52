import type { Handler } from "../../generated/handlers.ts";
import { dealRows } from "./rows.ts";

export const handler: Handler<"crm_get_deal"> = async ({ dealId }, ctx) => ({
  deal: await dealRows.get(ctx, dealId),
});
