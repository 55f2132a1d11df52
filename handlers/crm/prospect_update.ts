import type { Handler } from "../../generated/handlers.ts";
import { prospectRows } from "./rows.ts";

export const handler: Handler<"prospect_update"> = async ({ prospect_id, ...changes }, ctx) => ({
  prospect: await prospectRows.update(ctx, prospect_id, changes),
});
