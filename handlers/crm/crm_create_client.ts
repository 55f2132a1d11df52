import type { Handler } from "../../generated/handlers.ts";
import { clientRows } from "./rows.ts";

export const handler: Handler<"crm_create_client"> = async (input, ctx) => ({
  client: await clientRows.insert(ctx, input),
});
