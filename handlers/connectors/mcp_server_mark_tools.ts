import { refuseStaleEdit } from "svc";
import { quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { serverRows, toolRows } from "./rows.ts";

export const handler: Handler<"mcp_server_mark_tools"> = async ({ id, marks }, ctx) => {
  const server = await serverRows.lock(ctx, id);
  for (const { tool_id, mark, expected } of marks) {
    const tool = await toolRows.find(ctx, tool_id);
    if (tool?.server_id !== server.id)
      throw ctx.error(
        "STATE_CONFLICT",
        "The server's tools have changed, so nothing was marked. Look at them again.",
      );
    refuseStaleEdit(quoted(tool.name), tool, expected && { mark: expected }, { mark });
    await toolRows.update(ctx, tool_id, { mark });
  }
  return {};
};
