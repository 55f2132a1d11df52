import { type Row, rowsOf } from "svc";
import { servers, tools } from "./tables.ts";

export type Server = Row<typeof servers>;
export type RemoteTool = Row<typeof tools>;

export const serverRows = rowsOf(servers, {
  noun: "MCP server",
  conflicts: {
    connectors_servers_slug: ({ slug }) => `A server has the name ${slug} already. Choose another.`,
  },
});
export const toolRows = rowsOf(tools, { noun: "remote tool" });
