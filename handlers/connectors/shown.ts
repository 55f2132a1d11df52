import type { McpServer, McpServerSettings, McpTool } from "../../generated/types.ts";
import type { RemoteTool, Server } from "./rows.ts";

export function shownServer({ id, slug, url, refreshed_at, created_at }: Server): McpServer {
  return { id, slug, host: new URL(url).host, refreshed_at, created_at };
}

export function shownSettings(server: Server): McpServerSettings {
  const { url, secret, header, refresh_error } = server;
  return { server: shownServer(server), url, has_credentials: secret !== null, header, refresh_error };
}

export function shownTool({ id, server, name, mark, description, input_schema }: RemoteTool): McpTool {
  const schema = input_schema === null ? undefined : JSON.parse(input_schema);
  return { id, server, name, mark, untrusted: true, description, input_schema: schema };
}
