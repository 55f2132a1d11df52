import { index, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant, references, workspaceTable } from "svc";
import type { McpMark } from "../../generated/types.ts";

export const servers = workspaceTable(
  "connectors_servers",
  {
    slug: text().notNull(),
    url: text().notNull(),
    /** Encrypted. */
    secret: text(),
    header: text(),
    refreshed_at: instant(),
    refresh_error: text(),
  },
  (table) => [uniqueIndex("connectors_servers_slug").on(table.workspace_id, table.slug)],
);

/** Changed only under their server's lock. A tool that changes gets a new id, so a mark is for what its owner saw. */
export const tools = workspaceTable(
  "connectors_tools",
  {
    server_id: uuid().notNull(),
    /** The server's slug, which never changes. */
    server: text().notNull(),
    name: text().notNull(),
    description: text().notNull(),
    /** Text rather than JSON, which would lose the order of its members. */
    input_schema: text(),
    mark: text().$type<McpMark>().notNull().default("card"),
  },
  (table) => [
    references(table.server_id, servers).onDelete("cascade"),
    uniqueIndex("connectors_tools_name").on(table.workspace_id, table.server, table.name),
    index("connectors_tools_server").on(table.workspace_id, table.server_id),
  ],
);
