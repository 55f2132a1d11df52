import type { Handler } from "../../generated/handlers.ts";
import { prospectRows } from "./rows.ts";

export const handler: Handler<"prospect_create"> = async (input, ctx) => ({
  prospect: await prospectRows.insert(ctx, input),
});
