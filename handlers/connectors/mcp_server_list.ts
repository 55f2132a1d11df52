import { pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { shownServer } from "./shown.ts";
import { servers } from "./tables.ts";

const listServers = pagesOf(servers, { orderBy: [servers.slug] });

export const handler: Handler<"mcp_server_list"> = async (input, ctx) => ({
  servers: (await listServers(ctx, input)).map(shownServer),
});
