import type { Handler } from "../../generated/handlers.ts";
import { serverRows } from "./rows.ts";

export const handler: Handler<"mcp_server_delete"> = async ({ id }, ctx) => ({
  id: (await serverRows.remove(ctx, id)).id,
});
