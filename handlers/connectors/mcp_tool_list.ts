import { contains, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { shownTool } from "./shown.ts";
import { tools } from "./tables.ts";

const listTools = pagesOf(tools, {
  filters: { server: equals(tools.server), search: contains(tools.name, tools.description) },
  orderBy: [tools.server, tools.name],
});

export const handler: Handler<"mcp_tool_list"> = async (input, ctx) => ({
  tools: (await listTools(ctx, input)).map(shownTool),
});
