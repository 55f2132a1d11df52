import type { Handler } from "../../generated/handlers.ts";
import { prospectRows } from "./rows.ts";

export const handler: Handler<"prospect_get"> = async ({ prospect_id }, ctx) => ({
  prospect: await prospectRows.get(ctx, prospect_id),
});
